# The target kerf_windows: the C API for Windows, in the place from which the LÖVE export takes it. Another compiler
# needs a build of its own.
include(ExternalProject)
ExternalProject_Add(kerf_windows SOURCE_DIR ${PROJECT_SOURCE_DIR} BINARY_DIR windows
    CONFIGURE_COMMAND ${CMAKE_COMMAND} -S <SOURCE_DIR> -B <BINARY_DIR> --preset windows --log-level=WARNING
    BUILD_COMMAND ${CMAKE_COMMAND} --build <BINARY_DIR>
    INSTALL_COMMAND ${CMAKE_COMMAND} -E copy_if_different
        <BINARY_DIR>/bin/libkerf.dll ${PROJECT_BINARY_DIR}/${CMAKE_INSTALL_LIBDIR}/kerf/libkerf.dll
    BUILD_ALWAYS ON EXCLUDE_FROM_ALL ON)
