find_package(box2d 2.4 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

kerf_add_core_library(runtime)
target_link_libraries(kerf_runtime
    PUBLIC Kerf::geometry box2d::box2d
    PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
