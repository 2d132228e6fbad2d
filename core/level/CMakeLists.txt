kerf_add_core_library(level)
target_link_libraries(kerf_level PUBLIC Kerf::cutting Kerf::runtime Kerf::threads)
if(KERF_SANITIZE)
    # A test runs this search until its limit of work, which is too slow unoptimized.
    set_source_files_properties(src/check/initial_overlaps.cpp PROPERTIES COMPILE_OPTIONS -O1)
endif()
