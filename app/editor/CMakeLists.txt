find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent PrintSupport Svg Widgets)
find_package(QCustomPlotQt6 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp)
add_library(kerf_editor STATIC ${sources})
# moc cannot parse libstdc++'s <concepts> as the first standard header, so its include guard is defined.
set_target_properties(kerf_editor PROPERTIES AUTOMOC ON AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
target_include_directories(kerf_editor PUBLIC .)
target_link_libraries(kerf_editor PUBLIC Kerf::formats kerf_translations Qt6::Widgets PRIVATE Qt6::Concurrent Qt6::Svg)
target_link_libraries(kerf_editor PUBLIC QCustomPlotQt6::QCustomPlotQt6)
set_source_files_properties(window/workspace.cpp PROPERTIES COMPILE_DEFINITIONS KERF_VERSION="${PROJECT_VERSION}")
kerf_configure(kerf_editor)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE embedded CONFIGURE_DEPENDS ${resources}/icons/*.svg ${resources}/samples/*.kerf)
qt_add_resources(kerf_editor editor PREFIX / BASE ${resources} FILES ${embedded})

add_executable(kerf WIN32 main.cpp)
target_link_libraries(kerf PRIVATE kerf_editor)
kerf_configure(kerf)
