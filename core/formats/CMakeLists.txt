find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui)
find_package(EXPAT 2.5 REQUIRED)
find_package(PNG 1.6 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(zstd 1.4 CONFIG REQUIRED)

kerf_add_core_library(formats)
target_link_libraries(kerf_formats PUBLIC Kerf::level Qt6::Core Qt6::Gui PRIVATE EXPAT::EXPAT PNG::PNG
    ZLIB::ZLIB zstd::libzstd_shared)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE loaders CONFIGURE_DEPENDS ${resources}/loaders/*.lua ${resources}/loaders/*.gd)
qt_add_resources(kerf_formats loaders PREFIX / BASE ${resources} FILES ${loaders})
file(GLOB materials CONFIGURE_DEPENDS ${resources}/materials/*.png)
qt_add_resources(kerf_formats materials PREFIX / BASE ${resources} FILES ${materials})
qt_add_resources(kerf_formats c_header PREFIX /loaders BASE ../capi/include/kerf FILES ../capi/include/kerf/kerf.h)

# The LÖVE export copies the shared library, which lies in the same place in a build and in an installation.
file(RELATIVE_PATH library_folder ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
target_compile_definitions(kerf_formats PRIVATE KERF_LIBRARY_FOLDER="${library_folder}")
add_dependencies(kerf_formats kerf_capi)

# So do the parts of a web page.
file(RELATIVE_PATH data_folder ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/kerf)
set_source_files_properties(src/export/html_export.cpp PROPERTIES COMPILE_DEFINITIONS KERF_DATA_FOLDER="${data_folder}")
