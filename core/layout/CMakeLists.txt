kerf_add_core_library(layout)
target_link_libraries(kerf_layout PUBLIC Kerf::json)
kerf_forbid_exceptions(kerf_layout)
# WebAssembly has no files.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
    set_source_files_properties(src/read_layout.cpp PROPERTIES HEADER_FILE_ONLY ON SKIP_UNITY_BUILD_INCLUSION ON)
endif()
