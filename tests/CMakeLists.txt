find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
find_package(box2d 2.4 REQUIRED)

# Qt also defines the absolute source and build folders, with which no two checkouts could share the compiler's cache.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(kerf_test_support STATIC ${support_sources})
target_include_directories(kerf_test_support PUBLIC .)
target_link_libraries(kerf_test_support PUBLIC Kerf::geometry Qt6::Test rapidcheck)
kerf_configure(kerf_test_support)

# Makes a test of each <folder>/*_test.cpp, linked to the given libraries. The folder's other sources are shared.
function(kerf_add_tests folder)
    file(GLOB tests CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    file(GLOB helpers CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(FILTER helpers EXCLUDE REGEX "_test\\.cpp$")
    set(libraries kerf_test_support ${ARGN})
    if(helpers)
        add_library(kerf_${folder}_test_helpers STATIC ${helpers})
        target_link_libraries(kerf_${folder}_test_helpers PUBLIC ${libraries})
        kerf_configure(kerf_${folder}_test_helpers)
        set(libraries kerf_${folder}_test_helpers)
    endif()
    add_custom_target(${folder}_tests)
    foreach(source IN LISTS tests)
        cmake_path(GET source STEM stem)
        set(name ${folder}_${stem})
        # Cheaper than AUTOMOC, which adds a compile and a dependency on every library to each test.
        qt_generate_moc(${source} moc/${folder}/${stem}.moc)
        add_executable(${name} ${source} ${CMAKE_CURRENT_BINARY_DIR}/moc/${folder}/${stem}.moc)
        target_include_directories(${name} SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/moc/${folder})
        target_link_libraries(${name} PRIVATE ${libraries})
        set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
        kerf_configure(${name})
        add_dependencies(${folder}_tests ${name})
        add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
        set_tests_properties(${name} PROPERTIES LABELS ${folder} ENVIRONMENT QT_QPA_PLATFORM=offscreen)
    endforeach()
endfunction()

kerf_add_tests(geometry)
kerf_add_tests(runtime Kerf::runtime)
kerf_add_tests(capi Kerf::capi Kerf::layout box2d::box2d)
kerf_add_tests(wasm kerf_capi_test_helpers)
kerf_add_tests(cutting Kerf::cutting Kerf::runtime)
kerf_add_tests(level Kerf::level)
kerf_add_tests(formats Kerf::formats)
kerf_add_tests(cli Kerf::formats)
add_dependencies(kerf_cli_test_helpers kerf-cli)
kerf_add_tests(engines kerf_cli_test_helpers)
kerf_add_tests(editor kerf_editor)
kerf_add_tests(tutorial kerf_editor_test_helpers kerf_engines_test_helpers)
if(KERF_INSTALL)
    kerf_add_tests(install kerf_engines_test_helpers)
    add_dependencies(install_tools_test kerf)
    add_dependencies(install_runtime_test kerf_capi)
endif()
add_subdirectory(fuzz)

# Another compiler needs a build of its own.
include(ExternalProject)
ExternalProject_Add(kerf_wasm SOURCE_DIR ${PROJECT_SOURCE_DIR} BINARY_DIR wasm
    CONFIGURE_COMMAND ${CMAKE_COMMAND} -S <SOURCE_DIR> -B <BINARY_DIR> --preset wasm --log-level=WARNING
    BUILD_COMMAND ${CMAKE_COMMAND} --build <BINARY_DIR> --target kerf_capi
    BUILD_ALWAYS ON INSTALL_COMMAND "" EXCLUDE_FROM_ALL ON)
add_dependencies(wasm_replay_test kerf_wasm)

# For scripts/screenshots.
add_executable(kerf_screenshots screenshots/main.cpp screenshots/scenes.cpp)
target_link_libraries(kerf_screenshots PRIVATE kerf_tutorial_test_helpers)
set_target_properties(kerf_screenshots PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
kerf_configure(kerf_screenshots)
