cmake_minimum_required(VERSION 3.25)
project(Smash LANGUAGES C)

find_package(Kerf REQUIRED COMPONENTS capi)

add_executable(smash smash.c)
set_target_properties(smash PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_link_libraries(smash PRIVATE Kerf::capi)
