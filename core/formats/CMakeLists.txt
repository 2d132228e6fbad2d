find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui)
find_package(EXPAT 2.5 REQUIRED)
find_package(PNG 1.6 REQUIRED)

kerf_add_core_library(formats)
target_link_libraries(kerf_formats PUBLIC Kerf::level Qt6::Core Qt6::Gui PRIVATE EXPAT::EXPAT PNG::PNG)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE loaders CONFIGURE_DEPENDS ${resources}/loaders/*.lua ${resources}/loaders/*.gd)
qt_add_resources(kerf_formats loaders PREFIX / BASE ${resources} FILES ${loaders})
