#pragma once

#include <kerf/geometry/polygon.h>

#include <array>

namespace kerf::bench {

/// CGAL's constrained Delaunay triangles within rings that do not cross, by the even-odd rule.
std::vector<std::array<Vec2, 3>> trianglesOf(const std::vector<Ring>& rings);

} // namespace kerf::bench
