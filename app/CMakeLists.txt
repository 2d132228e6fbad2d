find_package(Qt6 6.4 REQUIRED COMPONENTS Core)

add_subdirectory(../translations ${PROJECT_BINARY_DIR}/translations)
add_subdirectory(cli)
add_subdirectory(editor)
