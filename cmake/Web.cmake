# What JavaScript games and exported web pages need, in share/kerf of the build. It takes another compiler, so it is
# built only on request: by the target kerf_web, which scripts/build-web makes.
include(ExternalProject)

ExternalProject_Add(kerf_wasm SOURCE_DIR ${PROJECT_SOURCE_DIR} BINARY_DIR wasm
    CONFIGURE_COMMAND ${CMAKE_COMMAND} -S <SOURCE_DIR> -B <BINARY_DIR> --preset wasm --log-level=WARNING
    BUILD_COMMAND ${CMAKE_COMMAND} --build <BINARY_DIR> --target kerf_capi
    BUILD_ALWAYS ON INSTALL_COMMAND "" EXCLUDE_FROM_ALL ON)

set(web_folder ${PROJECT_BINARY_DIR}/${CMAKE_INSTALL_DATADIR}/kerf)
add_custom_target(kerf_web
    COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DWASM=${PROJECT_BINARY_DIR}/wasm/bin/kerf.wasm
        -DFOLDER=${web_folder} -P ${CMAKE_CURRENT_LIST_DIR}/AssembleWeb.cmake
    VERBATIM)
add_dependencies(kerf_web kerf_wasm)
