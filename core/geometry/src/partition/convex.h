#pragma once

#include <kerf/geometry/polygon.h>

// Operations on convex, counter-clockwise rings.

namespace kerf::partitioning {

inline size_t nextIndex(const Ring& ring, size_t index)
{
    return index + 1 < ring.size() ? index + 1 : 0;
}

inline size_t previousIndex(const Ring& ring, size_t index)
{
    return (index > 0 ? index : ring.size()) - 1;
}

inline Segment edgeOf(const Ring& ring, size_t index)
{
    return {ring[index], ring[nextIndex(ring, index)]};
}

inline void appendEdges(const Ring& ring, std::vector<Segment>& edges)
{
    for (size_t i = 0; i < ring.size(); ++i)
        edges.push_back(edgeOf(ring, i));
}

inline double squaredDistance(Vec2 a, Vec2 b)
{
    return dot(b - a, b - a);
}

inline Vec2 unit(Vec2 v)
{
    return v / length(v);
}

/// The part left of the line. Empty if there is none.
Ring leftPart(const Ring& ring, const Segment& line);

/// The part of `ring` that lies at least `inset` inside `window`.
Ring intersection(Ring ring, const Ring& window, double inset = 0);

/// Convex shards that tile what `window` leaves of `ring`.
std::vector<Ring> difference(Ring ring, const Ring& window);

Ring convexHull(Ring points);
Vec2 vertexMean(const Ring& ring);

/// Twice the area over the perimeter: the width of a long strip, and half that of a needle.
double meanWidth(const Ring& ring);

/// Zero for a point inside.
double distanceToConvex(const Ring& ring, Vec2 point);

} // namespace kerf::partitioning
