#pragma once

#include "registry.h"

namespace kerf::box2d3 {

/// Gives the end that is on the parent's body to the heir. Without an heir, the joint goes.
void moveJoint(Registry& registry, b2JointId joint, const BodyRecord& parent, const BodyRecord* heir);

/// Gives each joint and shape that the game has put on a body to the child that took over its place. `parent` has the
/// body that split as `id`.
void passOnAdditions(Registry& registry, KerfId id, const BodyRecord& parent);

} // namespace kerf::box2d3
