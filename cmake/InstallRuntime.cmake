# What a game needs: Kerf::capi and the libraries behind Kerf::runtime, with their public headers and CMake package,
# and the JavaScript loader. `cmake --install build --component runtime` installs just these.
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Kerf)

set(libraries kerf_capi)
if(KERF_BUILD_RUNTIME)
    list(APPEND libraries kerf_base kerf_geometry kerf_json kerf_layout kerf_fracture kerf_runtime)
endif()
if(TARGET kerf_box2d3)
    list(APPEND libraries kerf_box2d3)
    install(FILES core/box2d3/include/kerf/box2d3.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/kerf COMPONENT runtime)
endif()
install(TARGETS ${libraries} EXPORT KerfTargets
    ARCHIVE COMPONENT runtime
    LIBRARY COMPONENT runtime
    RUNTIME COMPONENT runtime
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
# These are the public API. The libraries' other headers serve only Kerf's higher layers.
set(public_headers "geometry/(cut|fixtures|polygon|vec2)|runtime/(body|destruction|drawing|joint|layout|live|look|lookup|materials|properties|world)")
file(GLOB headers CONFIGURE_DEPENDS core/*/include/kerf/*/*.h)
foreach(header IN LISTS headers)
    if(header MATCHES "/kerf/(${public_headers})\\.h$")
        cmake_path(GET CMAKE_MATCH_1 PARENT_PATH folder)
        install(FILES ${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/kerf/${folder} COMPONENT runtime)
    endif()
endforeach()
install(FILES core/capi/include/kerf/kerf.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/kerf COMPONENT runtime)
install(EXPORT KerfTargets NAMESPACE Kerf:: DESTINATION ${package_folder} COMPONENT runtime)

# No release breaks the API of an earlier one.
write_basic_package_version_file(KerfConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/KerfConfig.cmake ${PROJECT_BINARY_DIR}/KerfConfigVersion.cmake
    DESTINATION ${package_folder} COMPONENT runtime)

# Until kerf_web has been built, the package has no core, and says so.
install(DIRECTORY resources/loaders/javascript DESTINATION ${CMAKE_INSTALL_DATADIR}/kerf COMPONENT runtime)
install(FILES ${PROJECT_BINARY_DIR}/${CMAKE_INSTALL_DATADIR}/kerf/javascript/kerf/core/binary.js
    DESTINATION ${CMAKE_INSTALL_DATADIR}/kerf/javascript/kerf/core OPTIONAL COMPONENT runtime)
install(DIRECTORY resources/loaders/csharp DESTINATION ${CMAKE_INSTALL_DATADIR}/kerf COMPONENT runtime)
install(FILES core/LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/kerf/core COMPONENT runtime)
