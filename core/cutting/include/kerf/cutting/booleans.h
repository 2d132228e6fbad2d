#pragma once

#include <kerf/geometry/polygon.h>

// Each takes valid polygons, which may overlap, and gives valid ones. They throw an Error if GEOS fails.

namespace kerf {

/// Borders that lie within `weldDistance` of each other count as one, so pieces that were moved and rounded close up
/// again. Vertices that the union leaves in the middle of a straight edge are dropped.
std::vector<Polygon> united(const std::vector<Polygon>& polygons, double weldDistance = 1e-6);
std::vector<Polygon> subtracted(const std::vector<Polygon>& from, const std::vector<Polygon>& tools);
std::vector<Polygon> intersected(const std::vector<Polygon>& first, const std::vector<Polygon>& second);

/// Moves the border outward by `distance`, or inward if it is negative. Corners stay sharp.
std::vector<Polygon> offset(const std::vector<Polygon>& polygons, double distance);

} // namespace kerf
