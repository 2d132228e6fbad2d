kerf_add_core_library(geometry)
target_link_libraries(kerf_geometry PUBLIC Kerf::base)
kerf_forbid_exceptions(kerf_geometry)
kerf_always_optimize(kerf_geometry)
# GCC would load a Vec2 whole just after storing its halves, which stalls: a small cut takes a fifth longer.
target_compile_options(kerf_geometry PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
