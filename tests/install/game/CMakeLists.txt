# A game that takes the runtime from the checkout KERF_CHECKOUT, the git URL KERF_URL, or else an installed package.
cmake_minimum_required(VERSION 3.25)
project(Game LANGUAGES CXX)

if(KERF_CHECKOUT)
    include(FetchContent)
    FetchContent_Declare(Kerf SOURCE_DIR ${KERF_CHECKOUT})
    FetchContent_MakeAvailable(Kerf)
elseif(KERF_URL)
    include(FetchContent)
    FetchContent_Declare(Kerf GIT_REPOSITORY ${KERF_URL} GIT_TAG HEAD)
    FetchContent_MakeAvailable(Kerf)
else()
    find_package(Kerf 0.1 REQUIRED)
endif()

add_executable(game ../../runtime/version1/program.cpp)
target_link_libraries(game PRIVATE Kerf::runtime)
