find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui)

kerf_add_core_library(formats)
target_link_libraries(kerf_formats PUBLIC Kerf::level Qt6::Core Qt6::Gui)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE loaders CONFIGURE_DEPENDS ${resources}/loaders/*.lua ${resources}/loaders/*.gd)
qt_add_resources(kerf_formats loaders PREFIX / BASE ${resources} FILES ${loaders})
