#pragma once

#include <kerf/geometry/polygon.h>

namespace kerf {

/// Makes borders that nearly meet share their vertices exactly: vertices within `tolerance` become one, and a vertex
/// within `tolerance` of an edge is added to that edge.
std::vector<Polygon> welded(std::vector<Polygon> polygons, double tolerance);

/// A quick test: true only if no two rings touch. It may give up, and then says false.
bool ringsAreClearlyApart(const Polygon& polygon);

/// The same polygon with a vertex in both rings wherever two touch. Rounding then cannot make them cross.
Polygon withTouchesJoined(Polygon polygon);

} // namespace kerf
