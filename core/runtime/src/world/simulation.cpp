#include <kerf/base/error.h>
#include <kerf/layout/faults.h>
#include <kerf/runtime/simulation.h>

#include "box2d/bodies.h"

#include <box2d/b2_world.h>

namespace kerf {

void loadToRun(World& world, const Layout& layout)
{
    if (const Spawned spawned = world.load(layout); !spawned.error.empty())
        throw Error(Message::verbatim(spawned.error));
    if (const std::optional<LayoutFault> crowding = findCrowding(layout))
        throw Error(crowding->message);
}

Simulation simulate(const Layout& layout, double seconds, const std::function<void(size_t, size_t)>& onStep)
{
    constexpr double stepsPerSecond = 60;
    const auto physics = std::make_unique<b2World>(b2Vec2_zero);
    World world(*physics);
    loadToRun(world, layout);

    Simulation simulation{std::llround(seconds * stepsPerSecond)};
    for (long long step = 0; step < simulation.steps; ++step) {
        simulation.total += world.step(1 / stepsPerSecond);
        if (onStep)
            onStep(step + 1, simulation.steps);
    }
    for (const LiveBody* body : world.bodies())
        simulation.bodies.push_back(presentState({body->body}, body->definition));
    return simulation;
}

} // namespace kerf
