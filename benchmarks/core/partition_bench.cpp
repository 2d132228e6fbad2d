#include "cgal_peer.h"
#include "core/corpus.h"
#include "support/measure.h"

#include <kerf/geometry/fixtures.h>

#include <algorithm>

namespace kerf::bench {
namespace {

// CGAL takes no holes, and its time grows with the fourth power of the vertices.
std::vector<Polygon> solvedByCgal()
{
    constexpr size_t mostVertices = 400;
    std::vector<Polygon> polygons = corpus();
    std::erase_if(polygons, [](const Polygon& own) { return !own.holes.empty() || own.outline.size() > mostVertices; });
    return polygons;
}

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

void partitionByKerf(benchmark::State& state)
{
    const std::vector<Polygon> polygons = solvedByCgal();
    measure(state, [&] {
        for (const Polygon& polygon : polygons)
            benchmark::DoNotOptimize(partition(polygon));
    });
    state.counters["outlines"] = static_cast<double>(polygons.size());
}

void partitionByCgal(benchmark::State& state)
{
    const std::vector<Polygon> polygons = solvedByCgal();
    for ([[maybe_unused]] const auto iteration : state) {
        for (const Polygon& polygon : polygons)
            benchmark::DoNotOptimize(optimalPartCount(polygon.outline));
    }
}

KERF_BENCHMARK(fixturesOfCorpus);
KERF_BENCHMARK(partitionByKerf);
KERF_BENCHMARK(partitionByCgal)->Iterations(1)->Repetitions(1);

} // namespace
} // namespace kerf::bench
