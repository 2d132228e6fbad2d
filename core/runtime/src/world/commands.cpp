#include "world/commands.h"

#include "box2d/bodies.h"
#include "box2d/joints.h"
#include "world/joint_moves.h"
#include "world/split.h"

#include <kerf/runtime/convert.h>

#include <box2d/b2_contact.h>
#include <box2d/b2_world.h>

namespace kerf {
namespace {

void setVelocity(b2Body& body, const fracture::NewVelocity& command)
{
    body.SetLinearVelocity(toBox2D(command.velocity.linear));
    body.SetAngularVelocity(static_cast<float>(command.velocity.angular));
    for (b2ContactEdge* edge = command.forgetsImpulses ? body.GetContactList() : nullptr; edge; edge = edge->next) {
        for (b2ManifoldPoint& point : edge->contact->GetManifold()->points)
            point.normalImpulse = point.tangentImpulse = 0;
    }
    if (command.sleeps && body.IsSleepingAllowed() && body.GetWorld()->GetAllowSleeping())
        body.SetAwake(false);
}

void breakJoint(Registry& registry, const JointBreakEvent& event)
{
    if (registry.find(event.joint) && registry.options().onJointBreak)
        registry.options().onJointBreak(event);
    if (const LiveJoint* joint = registry.find(event.joint)) {
        registry.destroy(*joint->joint);
        dropOrphanedGears(registry);
    }
}

} // namespace

Spawned carryOut(Registry& registry, fracture::Spawn spawn)
{
    Spawned spawned{.markers = std::move(spawn.markers), .images = std::move(spawn.images)};
    for (const fracture::NewBody& made : spawn.bodies) {
        b2Body& body = createBody(registry.physics(), made.settings);
        for (const fracture::NewFixture& fixture : made.added) {
            if (b2Fixture* added = addFixture(body, fixture, nullptr))
                registry.add(fixture, *added);
        }
        setMassAndVelocity(body, made.mass, made.settings);
        spawned.bodies.push_back(registry.add(made, body).id);
    }
    for (const fracture::NewJoint& joint : spawn.joints) {
        carryOut(registry, joint);
        spawned.joints.push_back(joint.id);
    }
    return spawned;
}

void carryOut(Registry& registry, const fracture::NewJoint& joint)
{
    JointPlan plan{joint.settings,
                   joint.a == BodyId() ? &registry.ground() : registry.find(joint.a)->body,
                   registry.find(joint.b)->body,
                   nullptr,
                   nullptr,
                   joint.spring};
    if (joint.settings.type == JointType::Gear) {
        plan.joint1 = registry.find(joint.joint1)->joint;
        plan.joint2 = registry.find(joint.joint2)->joint;
    }
    registry.add(joint.id, *createJoint(registry.physics(), plan), joint.tags);
}

void carryOut(Registry& registry, const fracture::Changes& changes)
{
    for (const fracture::NewVelocity& velocity : changes.velocities) {
        if (const BodyRecord* record = registry.findAny(velocity.id))
            setVelocity(*record->body, velocity);
    }
    for (const JointBreakEvent& event : changes.brokenJoints)
        breakJoint(registry, event);
    for (const fracture::Split& split : changes.splits)
        splitBody(registry, split);
    for (const BodyId id : changes.removedBodies)
        registry.destroy(id);
    for (const auto& [id, scale] : changes.shrinking) {
        if (BodyRecord* record = registry.find(id))
            (record->view ? record->view->scale : record->scale) = scale;
    }
    for (const StrainEvent& event : changes.strains) {
        if (registry.options().onStrain && registry.find(event.body))
            registry.options().onStrain(event);
    }
}

} // namespace kerf
