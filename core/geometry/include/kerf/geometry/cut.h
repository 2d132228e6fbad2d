#pragma once

#include <kerf/geometry/polygon.h>

#include <vector>

namespace kerf {

/// A vertex this close to a cut, in meters, is on it, and the cut passes through it.
inline constexpr double onCutTolerance = 1e-6;

struct Cut {
    /// They tile the polygon exactly. Empty when the cut divides nothing.
    std::vector<Polygon> pieces;
    /// How many slivers were joined to the neighbor with which they share the longest border.
    int joinedSlivers = 0;
};

/// Divides `polygon` wherever the segment passes through it from edge to edge. A stretch that separates nothing (it
/// ends inside, only touches, runs along an edge, or joins the outside to a hole) changes nothing. Both arguments are
/// in the same frame. Bad input never throws. Nothing is cut if a coordinate is not finite or past 1e7 m, or if the
/// polygon is so intricate that it would take many seconds.
Cut cutPolygon(const Polygon& polygon, const Segment& line);

/// Puts the points of a convex polygon in counter-clockwise order, starting at the leftmost (the lowest in a tie).
/// Every input order gives the same ring, also when points are collinear.
Ring orderCounterClockwise(const std::vector<Vec2>& points);

/// Whether the polygon is too thin for a fixture: it has no room for a disc 0.027 m across. The answer may go either
/// way up to 0.028 m. A polygon too intricate to tell within a second or so does not count as one.
bool isSliver(const Polygon& polygon);

} // namespace kerf
