include(CMakeFindDependencyMacro)
# find_package(Kerf COMPONENTS capi) asks for the C API alone, which needs no engine.
if(NOT TARGET box2d::box2d AND "box2d3" IN_LIST Kerf_FIND_COMPONENTS)
    find_dependency(box2d 3.1.1)
elseif(NOT TARGET box2d::box2d AND NOT Kerf_FIND_COMPONENTS STREQUAL "capi")
    find_dependency(box2d 2.4)
endif()

include(${CMAKE_CURRENT_LIST_DIR}/KerfTargets.cmake)

if("box2d3" IN_LIST Kerf_FIND_COMPONENTS AND NOT TARGET Kerf::box2d3)
    set(Kerf_FOUND FALSE)
    set(Kerf_NOT_FOUND_MESSAGE "This Kerf was built without Box2D 3. See the page on Box2D 3 in its manual.")
endif()
