cmake_minimum_required(VERSION 3.25)
# The adapter's header is C, but it links the C++ library.
project(Yard LANGUAGES C CXX)

find_package(Kerf REQUIRED COMPONENTS box2d3)

add_executable(yard yard.c)
target_link_libraries(yard PRIVATE Kerf::box2d3)
