#pragma once

#include <kerf/base/progress.h>

#include <cstddef>

namespace kerf {

/// One for each core, or as many as the environment variable KERF_THREADS says.
size_t threadCount();

/// Calls `work` with each index below `count`, in any order, on up to `threadCount()` threads with at least
/// `fewestPerThread` indices each. A call from within such work stays on its thread.
/// Only the calling thread tells `progress`; `work` gets one for its own share. If `work` throws, the rest is skipped
/// and the exception of the lowest index is thrown, as a plain loop would.
void forEachInParallel(size_t count, size_t fewestPerThread, const Progress& progress,
                       const std::function<void(size_t, const Progress&)>& work);

} // namespace kerf
