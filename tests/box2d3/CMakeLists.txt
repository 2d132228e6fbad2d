# Debian has no Box2D 3, so this is a project of its own, against a Kerf that was installed with the adapter.
cmake_minimum_required(VERSION 3.25)
project(KerfBox2D3Tests LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
find_package(Kerf REQUIRED COMPONENTS box2d3)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

add_subdirectory(../../examples/box2d3 example)

add_executable(player player.cpp)
target_link_libraries(player PRIVATE Kerf::box2d3 nlohmann_json::nlohmann_json)

add_executable(adapter_test adapter_test.cpp)
set_target_properties(adapter_test PROPERTIES AUTOMOC ON)
target_link_libraries(adapter_test PRIVATE Kerf::box2d3 Qt6::Test)

enable_testing()
add_test(NAME adapter_test COMMAND adapter_test WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/../..)
