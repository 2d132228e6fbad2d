kerf_add_core_library(layout)
target_link_libraries(kerf_layout PUBLIC Kerf::json)
target_compile_options(kerf_layout PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-fno-exceptions>)
# Its search of boxes counts work, which throws when it runs out.
set_source_files_properties(src/faults/crowding.cpp PROPERTIES COMPILE_OPTIONS $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-fexceptions>)
