kerf_add_core_library(level)
target_link_libraries(kerf_level PUBLIC Kerf::cutting Kerf::runtime Kerf::threads)
