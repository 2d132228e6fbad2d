# Box2D changes its API from one minor version to the next, and 3.1.0 cannot tell all of a joint's settings.
if(NOT TARGET box2d::box2d)
    find_package(box2d 3.1.1 QUIET)
endif()
if(NOT TARGET box2d::box2d OR box2d_VERSION VERSION_LESS 3.1.1 OR box2d_VERSION VERSION_GREATER_EQUAL 3.2)
    message(STATUS "Kerf::box2d3 is left out, since Box2D 3.1.1 was not found")
    return()
endif()

kerf_add_core_library(box2d3)
target_link_libraries(kerf_box2d3 PUBLIC Kerf::capi box2d::box2d)
kerf_forbid_exceptions(kerf_box2d3)
# Its header is C.
set_target_properties(kerf_box2d3 PROPERTIES INTERFACE_COMPILE_FEATURES "")
