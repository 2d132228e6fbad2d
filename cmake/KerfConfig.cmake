include(CMakeFindDependencyMacro)
if(NOT TARGET box2d::box2d)
    find_dependency(box2d 2.4)
endif()

include(${CMAKE_CURRENT_LIST_DIR}/KerfTargets.cmake)
