kerf_add_core_library(geometry)

# Unoptimized, the partition is too slow to use in the editor.
if(NOT MSVC AND NOT KERF_SANITIZE)
    target_compile_options(kerf_geometry PRIVATE $<$<CONFIG:Debug>:-O2>)
endif()
