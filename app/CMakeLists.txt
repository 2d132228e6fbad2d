find_package(Qt6 6.4 REQUIRED COMPONENTS Core)

add_subdirectory(../translations ${PROJECT_BINARY_DIR}/translations)
add_subdirectory(cli)
if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/editor/CMakeLists.txt)
    add_subdirectory(editor)
endif()
