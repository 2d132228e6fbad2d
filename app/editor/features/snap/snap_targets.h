#pragma once

#include <kerf/level/level.h>

namespace kerf {

/// The nearest vertex and the nearest edge within reach of a point. All is in the world.
struct SnapTargets {
    std::optional<Vec2> vertex;
    std::optional<Segment> edge;
};

/// A body offers the vertices and edges of its pieces, and a circle its center and four points of its rim. Other
/// objects offer their corners or their place.
SnapTargets findSnapTargets(const Level& level, const std::vector<Id>& objects, Vec2 point, double reach);

} // namespace kerf
