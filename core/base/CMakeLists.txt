kerf_add_core_library(base)
kerf_forbid_exceptions(kerf_base)

# kerf/base/parallel.h has a target of its own, so that a game needs neither threads nor exceptions.
if(KERF_BUILD_TOOLS)
    find_package(Threads REQUIRED)
    add_library(kerf_threads STATIC threads/parallel.cpp)
    add_library(Kerf::threads ALIAS kerf_threads)
    target_link_libraries(kerf_threads PUBLIC Kerf::base PRIVATE Threads::Threads)
    kerf_configure(kerf_threads)
endif()
