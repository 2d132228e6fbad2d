cmake_minimum_required(VERSION 3.25)
project(Kerf VERSION 0.1.0 DESCRIPTION "An editor for breakable 2D levels" LANGUAGES CXX)

option(KERF_BUILD_TOOLS "Build the editor and kerf-cli, which need Qt and GEOS" ${PROJECT_IS_TOP_LEVEL})
option(KERF_BUILD_TESTS "Build the tests" ${KERF_BUILD_TOOLS})
option(KERF_WARNINGS_AS_ERRORS "Stop at the first compiler warning" OFF)
option(KERF_SANITIZE "Build with the address and undefined-behavior sanitizers" OFF)

include(cmake/Targets.cmake)

add_subdirectory(core)
if(KERF_BUILD_TOOLS)
    add_subdirectory(app)
endif()
if(KERF_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
