#include "runtime/scenes.h"
#include "support/measure.h"

#include <kerf/geometry/measure.h>

namespace kerf::bench {
namespace {

using namespace test;

// A free square slab whose pieces have the same size whatever their number. One piece comes off a corner.
void firstChip(benchmark::State& state)
{
    constexpr double pieceSize = 0.3;
    const auto pieces = static_cast<int>(state.range());
    const double half = pieceSize * std::sqrt(pieces) / 2;
    const LayoutBody slab = shattered(rectangle({-half, -half}, {half, half}), {.pieces = pieces}, 10);
    const Vec2 corner = Vec2{half, half} * (1 - 1e-6);
    double cost = 0;
    for (const Bond& bond : slab.bonds) {
        if (contains(slab.pieces[bond.a].polygon, corner) || contains(slab.pieces[bond.b].polygon, corner))
            cost += bond.length * slab.toughness.value();
    }
    std::vector<char> otherData(16'000'000);
    const auto prepare = [&] {
        auto scene = std::make_unique<Scene>();
        scene->world.breakBody(scene->add(slab), corner, 1.01 * cost);
        // A game's other work has emptied the processor's cache. Otherwise only the small slab would still be in it.
        std::ranges::fill(otherData, static_cast<char>(otherData.front() + 1));
        benchmark::DoNotOptimize(otherData.data());
        return scene;
    };
    measureFresh(state, prepare, [&](Scene& scene) {
        scene.world.applyRequests();
        if (scene.breaks.empty() || scene.breaks.front().children.size() < 2)
            state.SkipWithError("Nothing came off.");
    });
}

// A ball hits a pane that stands on the ground, and is in the last step before it does.
std::unique_ptr<Scene> ballAtPane()
{
    const Polygon outline = rectangle({0, 0.015}, {2, 3.015});
    LayoutBody pane = breakable(outline, {outline}, 1);
    pane.onImpact = ImpactPattern{.pieces = 20};
    auto scene = std::make_unique<Scene>();
    scene->addFloor();
    scene->add(pane);
    scene->add(ball(1.4, 8), {{{-1.7, 1.6}}, {20, 0}});
    scene->world.step(frameTime);
    return scene;
}

void shatterOnImpact(benchmark::State& state)
{
    measureFresh(state, ballAtPane, [&](Scene& scene) {
        scene.world.step(frameTime);
        if (scene.breaks.empty())
            state.SkipWithError("The pane did not shatter.");
    });
}

// The mean of Box2D's own steps just afterward, at the iterations that fresh debris gets.
void stepAfterImpact(benchmark::State& state)
{
    constexpr int steps = 6;
    std::unique_ptr<Scene> scene;
    while (state.KeepRunningBatch(steps)) {
        state.PauseTiming();
        scene = ballAtPane();
        scene->world.step(frameTime);
        state.ResumeTiming();
        for (int step = 0; step < steps; ++step)
            scene->physics.Step(frameTime, 30, 20);
    }
    for (const LiveBody* body : scene->world.bodies())
        state.counters["pieces"] += static_cast<double>(body->definition.pieces.size());
    state.counters["bodies"] = scene->physics.GetBodyCount();
}

KERF_BENCHMARK(firstChip)->Arg(500)->Arg(5000)->Iterations(20);
KERF_BENCHMARK(shatterOnImpact)->Iterations(30);
KERF_BENCHMARK(stepAfterImpact)->Iterations(180);

} // namespace
} // namespace kerf::bench
