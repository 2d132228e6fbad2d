#include "support/measure.h"
#include "support/scenes.h"

#include <kerf/level/to_layout.h>
#include <kerf/runtime/world.h>

#include <box2d/box2d.h>

// Ten stacks of ten crates stand on the ground and may not sleep.

namespace kerf::bench {
namespace {

constexpr float stepSeconds = 1.0F / 60;

Layout stackedCrates()
{
    FixtureCache fixtures;
    Layout layout = buildLayout(crates(10, 50), fixtures).layout;
    for (LayoutBody& body : layout.bodies) {
        body.pose.position.y *= 1.015 / crateSpacing;
        body.toughness = 1e6;
    }
    return layout;
}

b2Vec2 toBox2D(Vec2 point)
{
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

std::unique_ptr<b2World> groundedWorld()
{
    auto physics = std::make_unique<b2World>(b2Vec2(0, -10));
    physics->SetAllowSleeping(false);
    b2PolygonShape ground;
    ground.SetAsBox(100, 1, {0, -1.515F}, 0);
    const b2BodyDef fixed;
    physics->CreateBody(&fixed)->CreateFixture(&ground, 0);
    return physics;
}

// The pieces of one crate share a negative group, so that Box2D makes no contacts among them.
void addWelded(b2World& physics, const LayoutBody& crate, int16 group)
{
    std::vector<b2Body*> pieces;
    for (const LayoutPiece& piece : crate.pieces) {
        b2BodyDef body;
        body.type = b2_dynamicBody;
        body.position = toBox2D(crate.pose.position);
        pieces.push_back(physics.CreateBody(&body));
        for (const Ring& ring : piece.fixtures) {
            std::vector<b2Vec2> corners(ring.size());
            std::ranges::transform(ring, corners.begin(), toBox2D);
            b2PolygonShape shape;
            shape.Set(corners.data(), static_cast<int32>(corners.size()));
            b2FixtureDef fixture;
            fixture.shape = &shape;
            fixture.density = static_cast<float>(piece.material.density);
            fixture.filter.groupIndex = group;
            pieces.back()->CreateFixture(&fixture);
        }
    }
    for (const Bond& bond : crate.bonds) {
        b2WeldJointDef weld;
        weld.Initialize(pieces[bond.a], pieces[bond.b],
                        0.5F * (pieces[bond.a]->GetWorldCenter() + pieces[bond.b]->GetWorldCenter()));
        physics.CreateJoint(&weld);
    }
}

void stepOfBreakables(benchmark::State& state)
{
    const auto physics = groundedWorld();
    World world(*physics);
    world.load(stackedCrates());
    world.step(stepSeconds);
    measure(state, [&] { world.step(stepSeconds); });
    if (world.bodies().size() != 100)
        state.SkipWithError("The crates did not stay whole.");
}

void stepOfWelds(benchmark::State& state)
{
    const auto physics = groundedWorld();
    int16 group = 0;
    for (const LayoutBody& crate : stackedCrates().bodies)
        addWelded(*physics, crate, --group);
    const WorldOptions options;
    const auto step = [&] { physics->Step(stepSeconds, options.velocityIterations, options.positionIterations); };
    step();
    measure(state, step);
}

KERF_BENCHMARK(stepOfBreakables)->Iterations(30);
KERF_BENCHMARK(stepOfWelds)->Iterations(30);

} // namespace
} // namespace kerf::bench
