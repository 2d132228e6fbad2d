include(GNUInstallDirs)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)

# In a unity build each folder is one unit, so a private name need only be unique within its folder.
function(kerf_group_by_folder target)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        if(NOT source MATCHES "_test\\.cpp$")
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP "${group}")
        endif()
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()

# Gives a target the project's language level, warnings and sanitizers.
function(kerf_configure target)
    kerf_group_by_folder(${target})
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${KERF_WARNINGS_AS_ERRORS})
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8)
    else()
        # Fused multiply-add would break the exact predicates and make results differ between machines.
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Wno-missing-field-initializers -ffp-contract=off)
    endif()
    if(KERF_SANITIZE)
        target_compile_definitions(${target} PRIVATE _GLIBCXX_ASSERTIONS)
        target_compile_options(${target} PRIVATE -fsanitize=address,undefined -fno-sanitize-recover=all)
        target_link_options(${target} PUBLIC -fsanitize=address,undefined)
        # Optimizing this one with the checks in it takes far longer than it saves in its tests.
        if(NOT KERF_FUZZ AND target STREQUAL kerf_formats)
            target_compile_options(${target} PRIVATE -O0)
        endif()
    endif()
    if(KERF_FUZZ)
        target_compile_options(${target} PRIVATE -fsanitize=fuzzer-no-link)
    endif()
endfunction()

# Parses these library headers once, for `owner` and for each target that passes it to kerf_reuse_headers. All must have
# the owner's flags. A build without unity leaves this out, and so shows whether each file includes what it needs.
function(kerf_precompile_headers owner)
    if(CMAKE_UNITY_BUILD)
        list(TRANSFORM ARGN REPLACE ".+" "<\\0>" OUTPUT_VARIABLE headers)
        target_precompile_headers(${owner} PRIVATE ${headers})
    endif()
endfunction()

function(kerf_reuse_headers target owner)
    if(CMAKE_UNITY_BUILD)
        target_precompile_headers(${target} REUSE_FROM ${owner})
    endif()
endfunction()

# Makes Kerf::<name> from every source under src/, with include/ as its only visible folder.
function(kerf_add_core_library name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
    add_library(kerf_${name} STATIC ${sources})
    add_library(Kerf::${name} ALIAS kerf_${name})
    set_target_properties(kerf_${name} PROPERTIES EXPORT_NAME ${name})
    target_include_directories(kerf_${name}
        PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
        PRIVATE src)
    kerf_configure(kerf_${name})
endfunction()

# For what a game links, which must also build as WebAssembly.
function(kerf_forbid_exceptions target)
    target_compile_options(${target} PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-fno-exceptions>)
endfunction()

# For number crunching that is too slow to use unoptimized, even in the quick preset.
function(kerf_always_optimize target)
    if(NOT MSVC AND NOT KERF_SANITIZE)
        target_compile_options(${target} PRIVATE $<$<CONFIG:Debug>:-O2>)
    endif()
endfunction()
