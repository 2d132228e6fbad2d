#pragma once

#include <kerf/runtime/layout.h>

class b2Body;
class b2Joint;
class b2World;

namespace kerf {

struct Spring {
    float stiffness = 0;
    float damping = 0;
};

/// All that it takes to make a joint.
struct JointPlan {
    JointSettings settings;
    b2Body* bodyA = nullptr;
    b2Body* bodyB = nullptr;
    b2Joint* joint1 = nullptr; ///< A gear takes its bodies from these.
    b2Joint* joint2 = nullptr;
    std::optional<Spring> spring; ///< Takes the place of the frequency and the damping ratio.
};

/// The plan must have no faults.
b2Joint* createJoint(b2World& world, const JointPlan& plan);

/// The layout's joints in order, between `bodies`, which stand for the layout's.
std::vector<b2Joint*> createJoints(b2World& world, const std::vector<LayoutJoint>& joints,
                                   const std::vector<b2Body*>& bodies);

/// The plan that makes the same joint again.
JointPlan readJoint(b2Joint& joint);

} // namespace kerf
