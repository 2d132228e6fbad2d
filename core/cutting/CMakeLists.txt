find_package(GEOS 3.11 REQUIRED)

kerf_add_core_library(cutting)
target_link_libraries(kerf_cutting PUBLIC Kerf::fracture PRIVATE GEOS::geos_c)
kerf_always_optimize(kerf_cutting)
