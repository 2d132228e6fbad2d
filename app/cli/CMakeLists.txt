find_package(CLI11 2.1 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(kerf-cli ${sources})
target_link_libraries(kerf-cli PRIVATE Kerf::formats kerf_translations CLI11::CLI11)
target_compile_definitions(kerf-cli PRIVATE KERF_VERSION="${PROJECT_VERSION}")
kerf_configure(kerf-cli)
