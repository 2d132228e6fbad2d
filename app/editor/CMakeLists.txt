find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent PrintSupport Svg Widgets)
# Debian and vcpkg give this library different names.
find_package(QCustomPlotQt6 NAMES QCustomPlotQt6 unofficial-qcustomplot REQUIRED)
set(plots unofficial::qcustomplot::qcustomplot)
if(NOT TARGET ${plots})
    set(plots QCustomPlotQt6::QCustomPlotQt6)
endif()

# It has no code, and only holds the precompiled headers.
file(CONFIGURE OUTPUT qt_headers.cpp CONTENT "")
add_library(kerf_qt_headers STATIC ${CMAKE_CURRENT_BINARY_DIR}/qt_headers.cpp)
target_link_libraries(kerf_qt_headers PRIVATE Qt6::Widgets)
kerf_configure(kerf_qt_headers)
kerf_precompile_headers(kerf_qt_headers QAction QApplication QBoxLayout QComboBox QDialog QGraphicsView QKeyEvent QLabel
    QLineEdit QMainWindow QPainter QSettings QTimer QToolButton QUndoStack map set span unordered_map variant)

# Makes kerf_editor_<name> from a folder, which only the targets that link it can include from. Each library that it uses must
# exist already, so no circle can form.
function(kerf_add_editor_library folder)
    cmake_path(GET folder FILENAME name)
    set(target kerf_editor_${name})
    foreach(library IN LISTS ARGN)
        if(NOT library MATCHES "^(PUBLIC|PRIVATE)$" AND NOT TARGET ${library})
            message(FATAL_ERROR "${target} uses ${library}, which must be listed above it")
        endif()
    endforeach()
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_library(${target} STATIC ${sources})
    # moc cannot parse libstdc++'s <concepts> as the first standard header, so its include guard is defined.
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS
        AUTOGEN_ORIGIN_DEPENDS OFF)
    target_include_directories(${target} PUBLIC ${folder})
    target_link_libraries(${target} ${ARGN})
    kerf_configure(${target})
    kerf_reuse_headers(${target} kerf_qt_headers)
endfunction()

# A feature sees the shell and the libraries that are named here.
function(kerf_add_feature name)
    kerf_add_editor_library(features/${name} PUBLIC kerf_editor_shell PRIVATE ${ARGN})
    target_link_libraries(kerf_editor PUBLIC kerf_editor_${name})
endfunction()

kerf_add_editor_library(widgets PUBLIC Kerf::base Qt6::Widgets PRIVATE Qt6::Svg)
kerf_add_editor_library(shell PUBLIC kerf_editor_widgets Kerf::formats PRIVATE kerf_translations Qt6::Concurrent)
set_source_files_properties(shell/window/workspace.cpp PROPERTIES COMPILE_DEFINITIONS KERF_VERSION="${PROJECT_VERSION}")

add_library(kerf_editor STATIC feature_list.cpp)
target_include_directories(kerf_editor PUBLIC .)
target_link_libraries(kerf_editor PUBLIC ${plots})
kerf_configure(kerf_editor)

foreach(name breakable display draw export file_menu help import joints knife markers outliner polygon_check problems
        properties ropes select snap stress)
    kerf_add_feature(${name})
endforeach()
kerf_add_feature(edit kerf_editor_select)
kerf_add_feature(classes kerf_editor_properties)
kerf_add_feature(materials kerf_editor_properties)
kerf_add_feature(textures kerf_editor_problems)
kerf_add_feature(instances kerf_editor_joints kerf_editor_markers kerf_editor_problems kerf_editor_textures)
kerf_add_feature(palette kerf_editor_instances kerf_editor_markers kerf_editor_textures)
kerf_add_feature(inspector kerf_editor_knife Qt6::Svg ${plots})
kerf_add_feature(play kerf_editor_inspector kerf_editor_markers kerf_editor_stress ${plots})

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE embedded CONFIGURE_DEPENDS ${resources}/icons/*.svg ${resources}/samples/*)
qt_add_resources(kerf_editor editor PREFIX / BASE ${resources} FILES ${embedded})
file(GLOB_RECURSE pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
file(GLOB front_pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/*.md)
qt_add_resources(kerf_editor manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR} FILES ${front_pages} ${pages})

add_executable(kerf WIN32 main.cpp)
target_link_libraries(kerf PRIVATE kerf_editor)
kerf_configure(kerf)
