#include "world/spawning.h"

#include <kerf/layout/faults.h>

#include "box2d/joints.h"
#include <kerf/layout/move_layout.h>

#include <box2d/b2_world.h>

namespace kerf {
namespace {

void addMotion(LayoutBody& body, const Launch& launch)
{
    if (body.type == BodyType::Static)
        return;
    const Vec2 arm = body.pose.toWorld(centerOfMotion(body)) - launch.pose.position;
    body.linearVelocity += launch.linearVelocity + leftNormal(arm) * launch.angularVelocity;
    body.angularVelocity += launch.angularVelocity;
}

} // namespace

Spawned spawnLayout(Registry& registry, Layout layout, const Launch& launch)
{
    if (registry.physics().IsLocked())
        return {.error = "nothing can be spawned while Box2D is in a step"};
    moveLayout(layout, launch.pose);
    for (LayoutBody& body : layout.bodies)
        addMotion(body, launch);
    if (const std::vector<LayoutFault> faults = findFaults(layout); !faults.empty())
        return {.error = faults.front().message.text()};

    Spawned spawned{.markers = std::move(layout.markers)};
    std::vector<b2Body*> bodies;
    for (LayoutBody& definition : layout.bodies) {
        BuiltBody built = createBody(registry.physics(), definition);
        bodies.push_back(built.body);
        spawned.bodies.push_back(registry.add(std::move(definition), std::move(built)).id);
    }
    const std::vector<b2Joint*> joints = createJoints(registry.physics(), layout.joints, bodies);
    for (size_t index = 0; index < joints.size(); ++index)
        spawned.joints.push_back(registry.add(*joints[index], static_cast<const Tags&>(layout.joints[index])));
    for (LayoutImage& image : layout.images)
        (image.body < 0 ? spawned.images : registry.find(bodies[image.body])->images).push_back(std::move(image));
    return spawned;
}

} // namespace kerf
