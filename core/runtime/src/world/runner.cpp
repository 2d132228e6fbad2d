#include "world/runner.h"

#include "box2d/queries.h"
#include "world/commands.h"
#include "world/game_changes.h"
#include "world/joint_moves.h"

#include <kerf/base/limits.h>
#include <kerf/runtime/convert.h>

#include <box2d/b2_world.h>

#include <utility>

namespace kerf {
namespace {

// Outside it, Box2D's products of the time step overflow.
constexpr Range timeStep{1e-6, 100};

// The game's own static bodies, on which a static breakable of the layout may stand.
std::vector<b2Body*> groundUnder(Registry& registry, const Layout& layout, const Pose& pose)
{
    constexpr double margin = 0.1;
    Box region;
    for (const LayoutBody& body : layout.bodies) {
        for (size_t piece = 0; body.toughness && body.type == BodyType::Static && piece < body.pieces.size(); ++piece)
            region.add(bounds(toWorld(toWorld(body.pieces[piece].polygon.outline, body.pose), pose)));
    }
    if (!isInRange(region.min) || !isInRange(region.max))
        return {};
    std::vector<b2Body*> bodies = bodiesIn(registry.physics(), region.grown(margin));
    std::erase_if(bodies, [](const b2Body* body) { return body->GetType() != b2_staticBody; });
    return bodies;
}

} // namespace

bool World::Impl::canRun() const
{
    return !registry.isBusy() && !registry.physics().IsLocked();
}

StepReport World::Impl::run(double seconds)
{
    if (!canRun())
        return {};
    const BusyScope busy = registry.enterBusy();
    fracture::Core& core = registry.core();
    registry.sweep();
    core.setGravity(fromBox2D(registry.physics().GetGravity()));
    const bool steps = timeStep.contains(seconds);
    serveRequests(!steps);
    if (steps) {
        dropOrphanedGears(registry);
        const fracture::Step& step = m_recorder.step(seconds, m_watches);
        if (core.hasPendingCuts())
            tellStates(registry);
        apply(core.step(step));
        serveRequests(false);
    }
    if (std::exchange(m_hasChanged, false))
        dropOrphanedGears(registry);
    return std::exchange(m_report, {});
}

void World::Impl::apply(const fracture::Changes& changes)
{
    m_report += changes.report;
    m_hasChanged = m_hasChanged || !changes.splits.empty() || !changes.removedBodies.empty();
    for (const fracture::Split& split : changes.splits)
        m_watches = m_watches || std::ranges::any_of(split.children, &fracture::NewBody::hasSeams);
    carryOut(registry, changes);
}

void World::Impl::serveRequests(bool finishesCuts)
{
    fracture::Core& core = registry.core();
    for (;;) {
        if (finishesCuts && core.hasPendingCuts()) {
            tellStates(registry);
            apply(core.finishCuts());
        } else if (!m_requests.empty()) {
            const std::function<fracture::Changes()> change = std::move(m_requests.front());
            m_requests.pop_front();
            m_hasChanged = true;
            apply(change());
        } else {
            break;
        }
    }
    // The next step starts with all its work to spend.
    if (finishesCuts)
        apply(core.finishCuts());
}

Spawned World::Impl::build(fracture::Spawn spawn)
{
    const auto isWatched = [](const fracture::NewBody& body) { return body.isBreakable || body.hasSeams; };
    const auto canBreak = [](const fracture::NewJoint& joint) {
        return joint.settings.breakForce || joint.settings.breakTorque;
    };
    m_watches =
        m_watches || std::ranges::any_of(spawn.bodies, isWatched) || std::ranges::any_of(spawn.joints, canBreak);
    return carryOut(registry, std::move(spawn));
}

Spawned World::Impl::spawn(Layout layout, const Launch& launch)
{
    if (registry.physics().IsLocked())
        return {.error = "nothing can be spawned while Box2D is in a step"};
    scopeOf(registry, groundUnder(registry, layout, launch.pose));
    Result<fracture::Spawn> made = registry.core().spawn(std::move(layout), launch);
    return made ? build(std::move(*made)) : Spawned{.error = made.error().text()};
}

Spawned World::Impl::restore(std::string_view state)
{
    if (!canRun())
        return {.error = "nothing can be restored inside a callback"};
    if (const Message fault = fracture::Core::faultOf(state); !fault.isEmpty())
        return {.error = fault.text()};
    const BusyScope busy = registry.enterBusy();
    // The game may spawn more while it hears of these.
    for (std::vector<BodyId> ids; !(ids = registry.core().bodies()).empty();) {
        for (const BodyId id : ids)
            registry.destroy(id);
    }
    dropOrphanedGears(registry);
    registry.sweepJoints();
    registry.forgetGuests();
    m_requests.clear();
    Result<fracture::Spawn> made = registry.core().restore(state);
    registry.physics().SetGravity(toBox2D(registry.core().gravity()));
    return made ? build(std::move(*made)) : Spawned{.error = made.error().text()};
}

} // namespace kerf
