# A game that takes Kerf by FetchContent may build these itself.
if(TARGET box2d AND NOT TARGET box2d::box2d)
    add_library(box2d::box2d ALIAS box2d)
elseif(NOT TARGET box2d::box2d)
    find_package(box2d 2.4 REQUIRED)
endif()
if(NOT TARGET nlohmann_json::nlohmann_json)
    find_package(nlohmann_json 3.11 REQUIRED)
endif()

kerf_add_core_library(runtime)
target_link_libraries(kerf_runtime
    PUBLIC Kerf::geometry box2d::box2d
    PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
