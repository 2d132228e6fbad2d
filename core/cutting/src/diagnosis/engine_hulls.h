#pragma once

#include <kerf/geometry/polygon.h>

#include <optional>

// The two ways in which the engines find a convex hull. They round as the engines do, since that decides the close
// cases. `among` and the results are indices into `points`; a hull is counter-clockwise.

namespace kerf::diagnosis {

enum class Precision { Single, Double };

/// Those of the first `count` points that are not within the distance of an earlier one: of any, or of one that stays.
std::vector<int> weld(const Ring& points, int count, float squaredDistance, bool againstAny);

/// Gift wrapping, as before Box2D 2.4.2. Nothing if the walk never comes back to its start.
std::optional<std::vector<int>> wrapHull(const Ring& points, const std::vector<int>& among, Precision precision);

/// Quickhull with a tolerance, as from Box2D 2.4.2 on. Empty if the points are too nearly in line.
std::vector<int> tolerantHull(const Ring& points, std::vector<int> among, float tolerance);

/// As the native engines add it up, from triangles that share `apex`.
float fanArea(const Ring& hull, Vec2 apex);

} // namespace kerf::diagnosis
