kerf_add_core_library(layout)
target_link_libraries(kerf_layout PUBLIC Kerf::json)
kerf_forbid_exceptions(kerf_layout)
