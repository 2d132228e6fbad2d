file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
    add_executable(kerf_capi ${sources} wasm/no_files.cpp)
    set_target_properties(kerf_capi PROPERTIES SUFFIX .wasm)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS include/kerf/kerf.h)
    file(READ include/kerf/kerf.h header)
    string(REGEX MATCHALL "kerf_[a-z_]+\\(" exports "${header}")
    list(TRANSFORM exports REPLACE "(.*)\\(" "LINKER:--export=\\1")
    # With the stack first, an overflow traps rather than overwrites data.
    target_link_options(kerf_capi PRIVATE
        ${exports} -mexec-model=reactor LINKER:--stack-first,-z,stack-size=1048576,--strip-all)
else()
    add_library(kerf_capi SHARED ${sources})
    add_library(Kerf::capi ALIAS kerf_capi)
    set_target_properties(kerf_capi PROPERTIES EXPORT_NAME capi PREFIX lib SOVERSION 1
        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${CMAKE_INSTALL_LIBDIR})
    # The standard library's templates and the libraries below would be exported too.
    if(APPLE)
        target_link_options(kerf_capi PRIVATE "LINKER:-exported_symbol,_kerf_*")
    elseif(MINGW)
        # With the compiler's own libraries inside, a game ships one file.
        target_link_options(kerf_capi PRIVATE -static $<$<CONFIG:Release>:-s> LINKER:--no-insert-timestamp)
    elseif(NOT WIN32)
        target_link_options(kerf_capi PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
    endif()
endif()
target_compile_definitions(kerf_capi PRIVATE KERF_BUILDING_LIBRARY)
target_include_directories(kerf_capi PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> PRIVATE src)
target_link_libraries(kerf_capi PRIVATE Kerf::fracture)
kerf_configure(kerf_capi)
kerf_forbid_exceptions(kerf_capi)
# Its users need no C++, and a game that takes Kerf by FetchContent builds it only if it links it.
set_target_properties(kerf_capi PROPERTIES
    OUTPUT_NAME kerf INTERFACE_COMPILE_FEATURES "" EXCLUDE_FROM_ALL $<NOT:$<BOOL:${KERF_INSTALL}>>)
