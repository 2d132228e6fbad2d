find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui)

kerf_add_core_library(formats)
target_link_libraries(kerf_formats PUBLIC Kerf::level Qt6::Core Qt6::Gui)
