find_package(Qt6 6.4 REQUIRED COMPONENTS Core LinguistTools)

# Each folder of code has its own .ts file, and lconvert joins them, keeping one copy of a string that several use.
file(GLOB sources CONFIGURE_DEPENDS zh_CN/*.ts)
set(catalog ${CMAKE_CURRENT_BINARY_DIR}/kerf_zh_CN.qm)
add_custom_command(OUTPUT ${catalog}
    COMMAND Qt6::lconvert ${sources} -o kerf_zh_CN.ts
    COMMAND Qt6::lrelease -silent kerf_zh_CN.ts -qm ${catalog}
    DEPENDS ${sources})

add_library(kerf_translations STATIC ${catalog})
set_target_properties(kerf_translations PROPERTIES LINKER_LANGUAGE CXX)
target_link_libraries(kerf_translations PRIVATE Qt6::Core)
qt_add_resources(kerf_translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalog})
