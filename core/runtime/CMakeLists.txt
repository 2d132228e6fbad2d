# A game that takes Kerf by FetchContent may build this itself.
if(TARGET box2d AND NOT TARGET box2d::box2d)
    add_library(box2d::box2d ALIAS box2d)
elseif(NOT TARGET box2d::box2d)
    find_package(box2d 2.4 REQUIRED)
endif()

kerf_add_core_library(runtime)
target_link_libraries(kerf_runtime PUBLIC Kerf::fracture box2d::box2d)
