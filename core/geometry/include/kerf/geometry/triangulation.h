#pragma once

#include <kerf/geometry/polygon.h>

#include <array>
#include <vector>

namespace kerf {

struct Triangulation {
    std::vector<Vec2> vertices;
    /// Counter-clockwise, as indices into `vertices`.
    std::vector<std::array<int, 3>> triangles;
};

/// The constrained Delaunay triangulation of the polygon's exact outline. A point where rings touch is listed once.
/// Rings that cross get a vertex at each crossing, and what they wind round counter-clockwise is solid. Never throws;
/// a polygon without area, with a coordinate that is not finite, or past the limit of work has no triangles.
Triangulation triangulate(const Polygon& polygon);

} // namespace kerf
