#pragma once

#include "convert.h"

#include <array>

namespace kerf::box2d3 {

/// A joint's bodies, and its anchors in their frames.
struct JointEnds {
    std::array<b2BodyId, 2> bodies{};
    std::array<b2Vec2, 2> anchors{};
};

/// Null for a pulley or a gear.
b2JointId createJoint(const KerfJointSettings& settings, b2BodyId a, b2BodyId b, int subStepCount);

JointEnds endsOf(b2JointId joint);
/// A joint with other ends, and with all else as the game has left it.
b2JointId copyJoint(b2JointId joint, const JointEnds& ends);
/// Changes the settings from which the joint was made to what the game has set since.
void readChanges(b2JointId joint, KerfJointSettings& settings);

} // namespace kerf::box2d3
