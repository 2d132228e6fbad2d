# What a game needs: the libraries behind Kerf::runtime with their public headers and CMake package, and the
# JavaScript loader. `cmake --install build --component runtime` installs just these.
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Kerf)

install(TARGETS kerf_geometry kerf_runtime EXPORT KerfTargets
    ARCHIVE COMPONENT runtime
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY core/geometry/include/ core/runtime/include/
    TYPE INCLUDE COMPONENT runtime
    PATTERN detail EXCLUDE)
install(EXPORT KerfTargets NAMESPACE Kerf:: DESTINATION ${package_folder} COMPONENT runtime)

# No release breaks the API of an earlier one.
write_basic_package_version_file(KerfConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/KerfConfig.cmake ${PROJECT_BINARY_DIR}/KerfConfigVersion.cmake
    DESTINATION ${package_folder} COMPONENT runtime)

install(DIRECTORY resources/loaders/javascript DESTINATION ${CMAKE_INSTALL_DATADIR}/kerf COMPONENT runtime)
install(FILES core/LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/kerf/core COMPONENT runtime)
