#include "runtime/scenes.h"
#include "support/measure.h"

#include <kerf/geometry/measure.h>
#include <kerf/runtime/convert.h>

#include <chrono>
#include <map>

// A deck of 1,000 pieces, 40 m long and 2 m deep, is held at both ends above the ground.

namespace kerf::bench {
namespace {

using namespace test;

constexpr double clearance = 4;
constexpr double span = 40;
constexpr double depth = 2;
constexpr double collapseSeconds = 10;
const WorldOptions usual;

LayoutBody deck(double tensileStrength, int count = 1000)
{
    const auto section = [](double from, double to) { return rectangle({from, clearance}, {to, clearance + depth}); };
    const LayoutBody pieces = shattered(section(0, span), {.pieces = count}, 100);
    LayoutBody body = madeOf(anchoredBy(anchoredBy(pieces, section(-1, 0)), section(span, span + 1)),
                             {.density = 4, .friction = 0.7, .tensileStrength = tensileStrength});
    body.reinforce = false;
    return body;
}

// It stands under 200 crates, which have gone to sleep.
std::unique_ptr<Scene> loadedDeck(benchmark::State& state)
{
    auto scene = std::make_unique<Scene>();
    scene->addFloor();
    scene->add(deck(1e6));
    for (int column = 0; column < 50; ++column) {
        for (int row = 0; row < 4; ++row)
            scene->add(plainBody({rectangle({}, {0.6, 0.6})}),
                       {{{0.8 * column, clearance + depth + 0.015 + 0.615 * row}}});
    }
    if (scene->run(5).brokenBonds > 0 || scene->awakeCount() > 0)
        state.SkipWithError("The deck did not come to rest.");
    return scene;
}

void restByKerf(benchmark::State& state)
{
    const auto scene = loadedDeck(state);
    measure(state, [&] { scene->world.step(frameTime); });
}

void restByBox2D(benchmark::State& state)
{
    const auto scene = loadedDeck(state);
    measure(state, [&] { scene->physics.Step(frameTime, usual.velocityIterations, usual.positionIterations); });
}

// It is too weak for its own weight, and shatters as it lands.
void collapseByKerf(benchmark::State& state)
{
    const LayoutBody weak = deck(4000);
    const auto prepare = [&] {
        auto scene = std::make_unique<Scene>();
        scene->addFloor();
        scene->add(weak);
        return scene;
    };
    measureFresh(state, prepare, [&](Scene& scene) {
        state.counters["broken"] = scene.run(collapseSeconds).brokenBonds;
        state.counters["bodies"] = scene.physics.GetBodyCount();
    });
    if (state.counters["broken"] < 100)
        state.SkipWithError("The deck did not collapse.");
}

// A deck of 2,000 pieces takes a ball and a crater every half second until it falls. The counters part the steps' time
// into Box2D's, by its own profile, and the rest.
void siege(benchmark::State& state)
{
    const LayoutBody sound = deck(40000, 2000);
    const auto prepare = [&] {
        auto scene = std::make_unique<Scene>();
        scene->addFloor();
        scene->add(sound);
        return scene;
    };
    measureFresh(state, prepare, [&](Scene& scene) {
        std::map<std::string, double> counts;
        for (int step = 0; step < std::lround(collapseSeconds / frameTime); ++step) {
            if (step % 30 == 0 && step < 240) {
                const double x = 2 + (span - 4) * std::fmod(0.618 * step / 30 + 0.3, 1);
                scene.add(ball(0.6, 20), {{{span - x, clearance + depth + 2}}, {0, -25}});
                scene.world.explode({.center = {x, clearance + depth}, .radius = 2, .craterRadius = 1});
            }
            const auto start = std::chrono::steady_clock::now();
            counts["broken"] += scene.world.step(frameTime).brokenBonds;
            const double whole = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() * 1e9;
            const double engine = scene.physics.GetProfile().step * 1e6;
            counts["box2d"] += engine;
            counts["kerf"] += whole - engine;
            counts["worstBox2d"] = std::max(counts["worstBox2d"], engine);
            counts["worstKerf"] = std::max(counts["worstKerf"], whole - engine);
        }
        state.counters.insert(counts.begin(), counts.end());
        state.counters["bodies"] = scene.physics.GetBodyCount();
    });
    if (state.counters["broken"] < 500)
        state.SkipWithError("The deck did not collapse.");
}

// Each weld keeps its breaking force as its user data.
std::unique_ptr<Scene> weldedDeck(const LayoutBody& whole, double strength)
{
    auto scene = std::make_unique<Scene>();
    scene->addFloor();
    std::vector<b2Body*> pieces;
    for (const LayoutPiece& piece : whole.pieces) {
        const Vec2 center = massProperties(piece.polygon, 1).center;
        b2BodyDef body;
        body.type = piece.anchor ? b2_staticBody : b2_dynamicBody;
        body.position = toBox2D(center);
        pieces.push_back(scene->physics.CreateBody(&body));
        for (const Ring& ring : piece.fixtures) {
            std::vector<b2Vec2> corners(ring.size());
            std::ranges::transform(ring, corners.begin(), [&](Vec2 corner) { return toBox2D(corner - center); });
            b2PolygonShape shape;
            shape.Set(corners.data(), static_cast<int32>(corners.size()));
            pieces.back()
                ->CreateFixture(&shape, static_cast<float>(piece.material.density))
                ->SetFriction(static_cast<float>(piece.material.friction));
        }
    }
    for (const Bond& bond : whole.bonds) {
        b2WeldJointDef weld;
        weld.Initialize(pieces[bond.a], pieces[bond.b],
                        0.5F * (pieces[bond.a]->GetPosition() + pieces[bond.b]->GetPosition()));
        weld.userData.pointer = static_cast<uintptr_t>(strength * bond.length) + 1;
        scene->physics.CreateJoint(&weld);
    }
    return scene;
}

// With argument 1, Box2D takes as many iterations as it does for Kerf's fresh debris.
void collapseByWelds(benchmark::State& state)
{
    // Soft welds sag and so bear less. At this strength about as many break as of Kerf's bonds.
    constexpr double strength = 1500;
    const LayoutBody weak = deck(strength);
    const bool isPrecise = state.range() == 1;
    const auto collapse = [&](Scene& scene) {
        for (int step = 0; step < std::lround(collapseSeconds / frameTime); ++step) {
            scene.physics.Step(frameTime, isPrecise ? 30 : usual.velocityIterations,
                               isPrecise ? 20 : usual.positionIterations);
            for (b2Joint* next = scene.physics.GetJointList(); next;) {
                b2Joint* weld = std::exchange(next, next->GetNext());
                if (weld->GetReactionForce(1 / frameTime).Length() > static_cast<float>(weld->GetUserData().pointer))
                    scene.physics.DestroyJoint(weld);
            }
        }
        state.counters["broken"] = static_cast<double>(std::ssize(weak.bonds) - scene.physics.GetJointCount());
    };
    measureFresh(
        state, [&] { return weldedDeck(weak, strength); }, collapse);
    if (state.counters["broken"] < 100)
        state.SkipWithError("The deck did not collapse.");
}

KERF_BENCHMARK(restByKerf);
KERF_BENCHMARK(restByBox2D);
KERF_BENCHMARK(collapseByKerf)->Iterations(1);
KERF_BENCHMARK(siege)->Iterations(1);
KERF_BENCHMARK(collapseByWelds)->Arg(0)->Arg(1)->Iterations(1);

} // namespace
} // namespace kerf::bench
