#include <kerf/base/error.h>
#include <kerf/layout/faults.h>
#include <kerf/level/play/sandbox.h>
#include <kerf/level/play/simulation.h>

#include <cmath>

namespace kerf {

Spawned loadToRun(World& world, const Layout& layout)
{
    Spawned spawned = world.load(layout);
    if (!spawned.error.empty())
        throw Error(Message::verbatim(spawned.error));
    if (const std::optional<LayoutFault> crowding = findCrowding(layout))
        throw Error(crowding->message);
    return spawned;
}

Simulation simulate(const Layout& layout, const RunPlan& plan, const Progress& progress)
{
    Sandbox sandbox(layout, plan.actions, plan.stepsPerSecond);
    Simulation result{.steps = std::llround(plan.seconds * plan.stepsPerSecond)};
    for (long long frames = 0; sandbox.steps() < result.steps; sandbox.step()) {
        progress.report(sandbox.steps(), result.steps);
        if (plan.onFrame &&
            sandbox.steps() >= stepsBefore(static_cast<double>(frames) * plan.frameInterval, plan.stepsPerSecond)) {
            plan.onFrame(sandbox.frame());
            ++frames;
        }
    }
    if (plan.onFrame)
        plan.onFrame(sandbox.frame());
    const World& world = sandbox.world();
    result.total = sandbox.total();
    for (const LiveBody* body : world.bodies())
        result.bodies.push_back(world.snapshot(body->id).value());
    for (const LiveJoint* joint : world.joints())
        result.joints.push_back(joint->tags.name.empty() ? joint->tags.id : joint->tags.name);
    result.hash = stateHash(world);
    return result;
}

} // namespace kerf
