cmake_minimum_required(VERSION 3.25)
project(Yard LANGUAGES CXX)

find_package(Kerf REQUIRED)
find_package(SDL2 REQUIRED)
find_package(SDL2_image REQUIRED)

add_executable(yard main.cpp)
target_link_libraries(yard PRIVATE Kerf::runtime SDL2::SDL2 SDL2_image::SDL2_image)
