#include "support/measure.h"

#include <kerf/formats/level_file.h>
#include <kerf/level/play/recording.h>
#include <kerf/level/play/sandbox.h>
#include <kerf/level/to_layout.h>

// Thirty seconds of the castle sample's shot.

namespace kerf::bench {
namespace {

constexpr int runSteps = 1800;

std::unique_ptr<Sandbox> castle()
{
    const Level level = loadLevel("resources/samples/castle.kerf").level;
    FixtureCache fixtures;
    return std::make_unique<Sandbox>(buildLayout(level, fixtures).layout, level.settings.shots.at(0).actions);
}

void stepOfCastle(benchmark::State& state)
{
    const auto sandbox = castle();
    for ([[maybe_unused]] const auto iteration : state)
        sandbox->step();
}

void jumpInCastle(benchmark::State& state)
{
    const auto sandbox = castle();
    Recording recording;
    for (; sandbox->steps() < runSteps; sandbox->step())
        recording.put(sandbox->steps(), sandbox->frame());
    long long step = 0;
    for ([[maybe_unused]] const auto iteration : state)
        benchmark::DoNotOptimize(recording.at(step = (step + 1103) % runSteps));
    state.counters["bytes"] = static_cast<double>(recording.bytes());
}

KERF_BENCHMARK(stepOfCastle)->Iterations(runSteps);
KERF_BENCHMARK(jumpInCastle)->Iterations(runSteps);

} // namespace
} // namespace kerf::bench
