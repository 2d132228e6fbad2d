#pragma once

#include <kerf/level/level.h>

namespace kerf {

/// A body, and the pose in the world that stands in for its own.
struct PlacedBody {
    std::shared_ptr<const Body> body;
    Pose pose;
};

/// The bodies among these objects, and those that the instances among them bring.
std::vector<PlacedBody> placedBodiesOf(const Level& level, const std::vector<Id>& objects);

/// Lengths are in meters.
struct RestingRule {
    Vec2 gravity{0, -10}; ///< Without any, nothing is moved.
    double mostDrop = 100;
    /// It is first moved sideways by up to this much, where that centers it on a body or lines it up with one's side.
    double mostShift = 0;
};

/// How far to move the `load` so that it lies on the obstacles, touching and not overlapping. It falls along gravity
/// until it touches one, or rises out of those that it overlaps. With nothing under it within `mostDrop`, it stays.
/// Sensors and disabled bodies do not count.
Vec2 restingOffset(const std::vector<PlacedBody>& load, const std::vector<PlacedBody>& obstacles,
                   const RestingRule& rule);

} // namespace kerf
