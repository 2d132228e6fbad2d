#include "cgal_peer.h"
#include "core/clipper_peer.h"
#include "runtime/scenes.h"
#include "support/measure.h"

#include <kerf/geometry/circle.h>
#include <kerf/runtime/convert.h>

// Craters of 1 m in the surface of 500 m of hills with 5,000 vertices. Both sides make the fixtures and take a step.

namespace kerf::bench {
namespace {

using namespace test;

constexpr double terrainLength = 500;
// One crater's cost depends on where it falls, so each time is the mean of this many in a row.
constexpr int timedCraters = 20;

double heightAt(double x)
{
    return 20 + 4 * std::sin(x / 9) + 1.5 * std::sin(x / 2.3) + 0.3 * std::sin(2.1 * x);
}

Polygon terrain()
{
    constexpr int edges = 4997;
    Polygon hills{{{0, 0}, {terrainLength, 0}}};
    for (int vertex = edges; vertex >= 0; --vertex)
        hills.outline.push_back({terrainLength * vertex / edges, heightAt(terrainLength * vertex / edges)});
    return hills;
}

// The golden ratio spreads them evenly. Later ones lie deeper, so that each still takes ground.
Circle craterNumber(int number)
{
    const double x = 5 + (terrainLength - 10) * std::fmod(0.6180339887 * number, 1);
    return {{x, heightAt(x) - number / 400.0}, 1};
}

void dig(Scene& scene, int first, int count)
{
    for (int number = first; number < first + count; ++number) {
        scene.world.carve(craterNumber(number));
        scene.world.step(frameTime);
    }
}

// The argument is the number of the crater in the middle of those that are timed.
void craterByKerf(benchmark::State& state)
{
    const LayoutBody hills = plainBody({terrain()}, BodyType::Static);
    const int first = static_cast<int>(state.range()) - timedCraters / 2 + 1;
    std::unique_ptr<Scene> scene;
    while (state.KeepRunningBatch(timedCraters)) {
        state.PauseTiming();
        scene = std::make_unique<Scene>();
        scene->add(hills);
        dig(*scene, 0, first);
        scene->slices.clear();
        state.ResumeTiming();
        dig(*scene, first, timedCraters);
        if (scene->slices.size() < timedCraters)
            state.SkipWithError("A crater took nothing.");
    }
}

b2Body* bodyOfTriangles(b2World& physics, const ClipperLib::Paths& paths)
{
    std::vector<Ring> rings;
    for (const ClipperLib::Path& path : paths) {
        Ring& ring = rings.emplace_back();
        for (const ClipperLib::IntPoint point : path)
            ring.push_back(Vec2{static_cast<double>(point.X), static_cast<double>(point.Y)} / clipperUnitsPerMeter);
    }
    const b2BodyDef fixed;
    b2Body* body = physics.CreateBody(&fixed);
    for (const auto& [a, b, c] : trianglesOf(rings)) {
        // Box2D aborts on a sliver, so a game must leave those out.
        if (std::min({distance(a, b), distance(b, c), distance(c, a)}) < 0.01 || cross(b - a, c - a) < 1e-4)
            continue;
        const std::array corners{toBox2D(a), toBox2D(b), toBox2D(c)};
        b2PolygonShape shape;
        shape.Set(corners.data(), 3);
        body->CreateFixture(&shape, 0);
    }
    return body;
}

void craterByClipper(benchmark::State& state)
{
    b2World physics({0, 0});
    ClipperLib::Paths ground = clipperPaths(terrain());
    b2Body* body = bodyOfTriangles(physics, ground);
    physics.Step(frameTime, 8, 3);
    int number = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        const Circle crater = craterNumber(++number);
        ClipperLib::Clipper clipper;
        clipper.AddPaths(ground, ClipperLib::ptSubject, true);
        clipper.AddPaths(clipperPaths(circleOutline(crater.center, crater.radius)), ClipperLib::ptClip, true);
        clipper.Execute(ClipperLib::ctDifference, ground);
        physics.DestroyBody(body);
        body = bodyOfTriangles(physics, ground);
        physics.Step(frameTime, 8, 3);
    }
}

KERF_BENCHMARK(craterByKerf)->Arg(10)->Arg(1000)->Iterations(timedCraters);
KERF_BENCHMARK(craterByClipper)->Iterations(timedCraters);

} // namespace
} // namespace kerf::bench
