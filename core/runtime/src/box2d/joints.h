#pragma once

#include <kerf/fracture/exchange.h>

class b2Body;
class b2Joint;
class b2World;

namespace kerf {

/// All that it takes to make a joint.
struct JointPlan {
    JointSettings settings;
    b2Body* bodyA = nullptr;
    b2Body* bodyB = nullptr;
    b2Joint* joint1 = nullptr; ///< A gear takes its bodies from these.
    b2Joint* joint2 = nullptr;
    std::optional<fracture::Spring> spring; ///< Takes the place of the frequency and the damping ratio.
};

/// The plan must have no faults.
b2Joint* createJoint(b2World& world, const JointPlan& plan);

/// The plan that makes the same joint again.
JointPlan readJoint(b2Joint& joint);

/// What the joint bore in the step that has just been solved, without the ids.
fracture::JointForce readForce(b2Joint& joint, double seconds);

} // namespace kerf
