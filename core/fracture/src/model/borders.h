#pragma once

#include <kerf/geometry/measure.h>

namespace kerf::fracture {

/// Borders this close run together, in meters. Each cut may move one by `onCutTolerance`.
inline constexpr double borderTolerance = 5e-6;

/// Calls `visit` with each edge of the outline and the holes, without allocating.
template <class Visit>
void forEachEdge(const Polygon& polygon, Visit visit)
{
    forEachRing(polygon, [&](const Ring& ring) {
        for (size_t i = 0, last = ring.size() - 1; i < ring.size(); last = i++)
            visit(Segment{ring[last], ring[i]});
    });
}

/// The stretches along which the two polygons lie against each other, with `a` on their left.
std::vector<Segment> borderBetween(const Polygon& a, const Polygon& b);

/// Whether they overlap or come within `gap` of each other.
bool areWithin(const Polygon& a, const Polygon& b, double gap);

double lengthOf(const std::vector<Segment>& border);

/// From one end of a border to the other. It must not be empty.
Segment chordOf(const std::vector<Segment>& border);

/// The border must not be empty.
Vec2 nearestPoint(const std::vector<Segment>& border, Vec2 point);

/// The point itself if the polygon holds it.
Vec2 nearestPoint(const Polygon& polygon, Vec2 point);

/// Whether the point lies on one of the stretches.
bool liesOn(const std::vector<Segment>& border, Vec2 point);

} // namespace kerf::fracture
