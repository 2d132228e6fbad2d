#pragma once

#include <kerf/geometry/polygon.h>

// Each takes valid polygons, which may overlap, and gives valid ones. They throw an Error if GEOS fails, or if
// the borders cross or crowd each other so much that it would take many seconds.

namespace kerf {

/// Borders that lie within `weldDistance` of each other count as one, so pieces that were moved and rounded close up
/// again. Vertices that the union leaves in the middle of a straight edge are dropped.
std::vector<Polygon> united(const std::vector<Polygon>& polygons, double weldDistance = 1e-6);
std::vector<Polygon> subtracted(const std::vector<Polygon>& from, const std::vector<Polygon>& tools);
std::vector<Polygon> intersected(const std::vector<Polygon>& first, const std::vector<Polygon>& second);

/// In square meters. What overlaps counts twice.
double totalArea(const std::vector<Polygon>& polygons);

} // namespace kerf
