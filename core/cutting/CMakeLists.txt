find_package(GEOS 3.11 REQUIRED)
find_package(Threads REQUIRED)

kerf_add_core_library(cutting)
target_link_libraries(kerf_cutting PUBLIC Kerf::runtime PRIVATE GEOS::geos_c Threads::Threads)
kerf_always_optimize(kerf_cutting)
