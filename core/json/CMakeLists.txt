# A game that takes Kerf by FetchContent may build this itself.
if(NOT TARGET nlohmann_json::nlohmann_json)
    find_package(nlohmann_json 3.11 REQUIRED)
endif()

kerf_add_core_library(json)
target_link_libraries(kerf_json PUBLIC Kerf::geometry PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
kerf_forbid_exceptions(kerf_json)
