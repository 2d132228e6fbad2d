find_package(Threads REQUIRED)

kerf_add_core_library(base)
target_link_libraries(kerf_base PRIVATE Threads::Threads)
