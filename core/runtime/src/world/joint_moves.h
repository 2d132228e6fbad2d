#pragma once

#include <kerf/runtime/live.h>

#include <functional>

namespace kerf {

class Registry;

/// The body that takes over a point of its parent, and its origin in the parent's frame.
struct Heir {
    b2Body* body = nullptr; ///< Null if that point was carved away.
    Vec2 offset;
};

/// Makes each of the parent's joints again on the heir of its anchor, unless that is the same b2Body, and each gear
/// that couples one of them. The old joints stay.
std::vector<JointMove> moveJoints(Registry& registry, b2Body& parent, const std::function<Heir(Vec2)>& heirAt);

/// Destroys the gears that have lost one of their two joints, which Box2D would go on using.
void dropOrphanedGears(Registry& registry);

} // namespace kerf
