#include "support/measure.h"
#include "support/scenes.h"

#include <kerf/formats/exporter.h>
#include <kerf/formats/level_file.h>

#include <nlohmann/json.hpp>

namespace kerf::bench {
namespace {

const Level& levelFor(const benchmark::State& state)
{
    static const std::map<int64_t, Level> levels{{smallSide, crates(smallSide)}, {largeSide, crates(largeSide)}};
    return levels.at(state.range());
}

void openByKerf(benchmark::State& state)
{
    const QByteArray bytes = levelBytes(levelFor(state));
    measure(state, [&] { benchmark::DoNotOptimize(parseLevel(bytes)); });
}

void openByJsonLibrary(benchmark::State& state)
{
    const QByteArray bytes = levelBytes(levelFor(state));
    measure(state, [&] { benchmark::DoNotOptimize(nlohmann::json::parse(bytes.begin(), bytes.end())); });
}

void exportOfCrates(benchmark::State& state)
{
    const Level& level = levelFor(state);
    measure(state, [&] {
        FixtureCache fixtures;
        benchmark::DoNotOptimize(exportLevel(level, {}, {"layout", "crates.json"}, fixtures));
    });
}

KERF_BENCHMARK(openByKerf)->Arg(smallSide)->Arg(largeSide);
KERF_BENCHMARK(openByJsonLibrary)->Arg(largeSide);
KERF_BENCHMARK(exportOfCrates)->Arg(smallSide)->Arg(largeSide);

} // namespace
} // namespace kerf::bench
