include(CMakeFindDependencyMacro)
# find_package(Kerf COMPONENTS capi) asks for the C API alone, which needs no engine.
if(NOT TARGET box2d::box2d AND NOT Kerf_FIND_COMPONENTS STREQUAL "capi")
    find_dependency(box2d 2.4)
endif()

include(${CMAKE_CURRENT_LIST_DIR}/KerfTargets.cmake)
