cmake_minimum_required(VERSION 3.25)
project(Fetcher LANGUAGES CXX)

include(FetchContent)
FetchContent_Declare(Kerf SOURCE_DIR ${KERF_CHECKOUT})
FetchContent_MakeAvailable(Kerf)

file(WRITE ${PROJECT_BINARY_DIR}/main.cpp "#include <kerf/runtime/world.h>\n#include <box2d/b2_world.h>\nint main() {}\n")
add_executable(game ${PROJECT_BINARY_DIR}/main.cpp)
target_link_libraries(game PRIVATE Kerf::runtime)
