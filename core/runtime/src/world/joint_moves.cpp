#include "world/joint_moves.h"

#include "box2d/joints.h"
#include "box2d/queries.h"
#include "world/registry.h"

#include <box2d/b2_body.h>
#include <box2d/b2_gear_joint.h>
#include <box2d/b2_world.h>

#include <algorithm>

namespace kerf {
namespace {

bool isOrphanedGear(b2Joint& joint)
{
    if (joint.GetType() != e_gearJoint)
        return false;
    auto& gear = static_cast<b2GearJoint&>(joint);
    return !holdsJoint(*gear.GetBodyA(), gear.GetJoint1()) || !holdsJoint(*gear.GetBodyB(), gear.GetJoint2());
}

std::vector<b2GearJoint*> gearsOver(const std::vector<JointMove>& moves)
{
    std::vector<b2GearJoint*> gears;
    for (const JointMove& move : moves) {
        // A gear hangs on body B of each joint that it couples.
        for (b2JointEdge* edge = move.from->GetBodyB()->GetJointList(); edge; edge = edge->next) {
            if (edge->joint->GetType() != e_gearJoint)
                continue;
            auto* gear = static_cast<b2GearJoint*>(edge->joint);
            const bool couplesIt = gear->GetJoint1() == move.from || gear->GetJoint2() == move.from;
            if (couplesIt && std::ranges::count(gears, gear) == 0 && !isOrphanedGear(*gear))
                gears.push_back(gear);
        }
    }
    return gears;
}

} // namespace

std::vector<JointMove> moveJoints(Registry& registry, b2Body& parent, const std::function<Heir(Vec2)>& heirAt)
{
    b2World& world = registry.physics();
    std::vector<JointMove> moves;
    for (b2JointEdge* edge = parent.GetJointList(); edge; edge = edge->next) {
        if (edge->joint->GetType() == e_gearJoint)
            continue;
        JointPlan plan = readJoint(*edge->joint);
        const bool isEndA = plan.bodyA == &parent;
        const Heir heir = heirAt(isEndA ? plan.settings.anchorA : plan.settings.anchorB);
        if (heir.body == &parent)
            continue;
        (isEndA ? plan.bodyA : plan.bodyB) = heir.body;
        fracture::moveJointEnd(plan.settings, isEndA, heir.offset);
        moves.push_back({edge->joint, heir.body ? createJoint(world, plan) : nullptr});
    }
    const auto moved = [&](b2Joint* joint) {
        const auto move = std::ranges::find(moves, joint, &JointMove::from);
        return move == moves.end() ? joint : move->to;
    };
    for (b2GearJoint* gear : gearsOver(moves)) {
        JointPlan plan = readJoint(*gear);
        plan.joint1 = moved(plan.joint1);
        plan.joint2 = moved(plan.joint2);
        // The game may have changed a body's type since the gear was made.
        const bool canTurn = plan.joint1 && plan.joint2 && plan.joint1->GetBodyB()->GetType() == b2_dynamicBody &&
                             plan.joint2->GetBodyB()->GetType() == b2_dynamicBody;
        moves.push_back({gear, canTurn ? createJoint(world, plan) : nullptr});
    }
    for (const JointMove& move : moves) {
        if (move.to)
            registry.replace(*move.from, *move.to);
    }
    return moves;
}

void dropOrphanedGears(Registry& registry)
{
    for (b2Joint* joint = registry.physics().GetJointList(); joint;) {
        if (isOrphanedGear(*joint)) {
            registry.destroy(*joint);
            // The game's listener may have destroyed the next one.
            joint = registry.physics().GetJointList();
        } else {
            joint = joint->GetNext();
        }
    }
}

} // namespace kerf
