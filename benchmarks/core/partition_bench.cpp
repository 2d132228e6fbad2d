#include "core/corpus.h"
#include "support/measure.h"

#include <kerf/geometry/fixtures.h>

#include <algorithm>

namespace kerf::bench {
namespace {

void fixturesOfCorpus(benchmark::State& state)
{
    std::vector<Ring> fixtures;
    measure(state, [&] {
        fixtures.clear();
        for (const Polygon& polygon : corpus())
            std::ranges::move(partition(polygon), std::back_inserter(fixtures));
    });
    state.counters["fixtures"] = static_cast<double>(fixtures.size());
    state.counters["broken"] =
        static_cast<double>(std::ranges::count_if(fixtures, [](const Ring& ring) { return !keepsRule(ring); }));
}

KERF_BENCHMARK(fixturesOfCorpus);

} // namespace
} // namespace kerf::bench
