#pragma once

#include <benchmark/benchmark.h>

#include <functional>

namespace kerf::bench {

/// The most bytes that `work` holds at once through operator new on this thread, beyond those held before.
double peakBytesOf(const std::function<void()>& work);

/// Times `work`, and runs it once more for the counter "bytes".
template <class Work>
void measure(benchmark::State& state, Work work)
{
    for ([[maybe_unused]] const auto iteration : state)
        work();
    state.counters["bytes"] = peakBytesOf(work);
}

/// Times `work` on what `prepare` makes anew for each run. Making it and freeing it are not counted.
template <class Prepare, class Work>
void measureFresh(benchmark::State& state, Prepare prepare, Work work)
{
    decltype(prepare()) prepared;
    for ([[maybe_unused]] const auto iteration : state) {
        if (state.error_occurred())
            break;
        state.PauseTiming();
        // Freed later, its blocks would be sorted by the first allocation that is timed.
        prepared.reset();
        prepared = prepare();
        state.ResumeTiming();
        work(*prepared);
    }
}

} // namespace kerf::bench

/// Counts the CPU time of all threads, so that neither a busy machine nor a second core changes a ratio.
#define KERF_BENCHMARK(function) BENCHMARK(function)->MeasureProcessCPUTime()
