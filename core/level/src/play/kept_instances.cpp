#include "play/kept_instances.h"

#include <kerf/level/body_geometry.h>
#include <kerf/level/edit/copy.h>
#include <kerf/level/edit/extent.h>
#include <kerf/level/edit/instances.h>
#include <kerf/runtime/world.h>

namespace kerf {
namespace {

// In meters. Box2D keeps a skin between bodies, so even a stack that only stands there shifts a little.
constexpr double mostSettling = 0.05;

// By id, the poses of the bodies that are neither cracked nor cut.
using WholeBodies = std::unordered_map<Id, Pose>;

WholeBodies wholeBodiesOf(const World& world)
{
    WholeBodies whole;
    for (const LiveBody* body : world.bodies()) {
        if (body->definition.instance.empty() || body->id != body->root || !body->brokenBonds.empty())
            continue;
        const LayoutBody live = world.snapshot(body->id).value();
        whole[{live.id}] = {live.pose.toWorld(-live.originShift), live.pose.angle};
    }
    return whole;
}

// What takes the points of the world along with a body that goes from one pose to the other.
Pose motionBetween(const Pose& from, const Pose& to)
{
    return {to.toWorld(from.toLocal({})), to.angle - from.angle};
}

bool isHeldInPlace(const Level& contents)
{
    return std::ranges::any_of(contents.bodies, [](const auto& body) { return body->type == BodyType::Static; }) ||
           std::ranges::any_of(contents.joints, [](const auto& joint) {
               return joint->type == JointType::Pulley || joint->type == JointType::Mouse;
           });
}

bool allFollow(const Pose& motion, const Level& contents, const WholeBodies& whole)
{
    return std::ranges::all_of(contents.bodies, [&](const auto& body) {
        const Pose own = motionBetween(body->pose, whole.at(body->id));
        const Box box = worldBounds(*body);
        return box.isEmpty() || std::ranges::all_of(cornersOf(box), [&](Vec2 corner) {
                   return distance(own.toWorld(corner), motion.toWorld(corner)) <= mostSettling;
               });
    });
}

// Nothing if the bodies broke or came apart. An instance that has only settled stays exactly where it is.
std::optional<Pose> sharedMotion(const Level& contents, const WholeBodies& whole)
{
    if (!std::ranges::all_of(contents.bodies, [&](const auto& body) { return whole.contains(body->id); }))
        return std::nullopt;
    if (allFollow({}, contents, whole))
        return Pose();
    const Body& leader = **contents.bodies.begin();
    const Pose motion = motionBetween(leader.pose, whole.at(leader.id));
    if (isHeldInPlace(contents) || !allFollow(motion, contents, whole))
        return std::nullopt;
    return motion;
}

} // namespace

UnlinkedInstances keepInstances(Level& level, const World& world, IdSource& ids)
{
    const WholeBodies whole = wholeBodiesOf(world);
    // Hidden and locked layers play too, so they must take what is unlinked on them.
    const std::vector<Layer> layers = level.settings.layers;
    for (Layer& layer : level.settings.layers)
        layer.hidden = layer.locked = false;

    UnlinkedInstances unlinked;
    const Objects<Instance> instances = level.instances;
    for (const auto& instance : instances.ordered()) {
        Level contents = contentsOf(level, *instance).level;
        contents.instances = {};
        if (const std::optional<Pose> motion = sharedMotion(contents, whole)) {
            level.instances.change(instance->id, [&](Instance& moved) {
                moved.pose = {motion->toWorld(moved.pose.position), moved.pose.angle + motion->angle};
            });
            continue;
        }
        const std::vector<Id> before = allIds(contents);
        const std::vector<Id> after = unlinkInstance(level, instance->id, ids);
        for (size_t i = 0; i < after.size(); ++i)
            unlinked.newIds[before[i].text] = after[i];
        ++unlinked.count;
    }
    level.settings.layers = layers;
    return unlinked;
}

} // namespace kerf
