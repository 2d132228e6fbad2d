find_package(benchmark REQUIRED)
set(CGAL_DO_NOT_WARN_ABOUT_CMAKE_BUILD_TYPE ON)
find_package(CGAL REQUIRED)
find_package(GEOS 3.11 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core)
find_path(CLIPPER_INCLUDE_DIR polyclipping/clipper.hpp REQUIRED)
find_library(CLIPPER_LIBRARY polyclipping REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp)
add_library(kerf_bench_support OBJECT ${sources})
target_include_directories(kerf_bench_support PUBLIC .)
target_link_libraries(kerf_bench_support PUBLIC Kerf::level benchmark::benchmark)
kerf_configure(kerf_bench_support)

# Apart, since it is slow to compile. NDEBUG turns off CGAL's checks, as its manual advises for timing.
add_library(kerf_bench_cgal STATIC cgal_peer.cpp)
target_link_libraries(kerf_bench_cgal PRIVATE CGAL::CGAL Kerf::geometry)
target_compile_definitions(kerf_bench_cgal PRIVATE NDEBUG)

file(GLOB sources CONFIGURE_DEPENDS core/*.cpp)
add_executable(kerf_core_bench ${sources})
target_include_directories(kerf_core_bench SYSTEM PRIVATE ${CLIPPER_INCLUDE_DIR})
target_link_libraries(kerf_core_bench PRIVATE kerf_bench_support kerf_bench_cgal kerf_runtime_test_helpers Kerf::formats
    benchmark::benchmark_main GEOS::geos_c nlohmann_json::nlohmann_json ${CLIPPER_LIBRARY})
kerf_configure(kerf_core_bench)

file(GLOB sources CONFIGURE_DEPENDS editor/*.cpp)
add_executable(kerf_editor_bench ${sources})
target_link_libraries(kerf_editor_bench PRIVATE kerf_bench_support kerf_editor_test_helpers)
kerf_configure(kerf_editor_bench)

add_executable(kerf_host_bench hosts/native.cpp)
target_link_libraries(kerf_host_bench PRIVATE Kerf::capi)
kerf_configure(kerf_host_bench)

# A source names each benchmark's global by its line, so two cannot share a translation unit.
set_target_properties(kerf_bench_support kerf_core_bench kerf_editor_bench PROPERTIES UNITY_BUILD OFF)
