#pragma once

#include <kerf/geometry/measure.h>

namespace kerf {

enum class Contact { None, Touch, Crossing };

/// Exactly: whether the point is an end of the edge or lies between its ends.
inline bool liesOn(const Segment& edge, Vec2 point)
{
    return point == edge.from || point == edge.to ||
           (orientation(edge.from, edge.to, point) == 0 && bounds(edge).contains(point));
}

inline Contact contactOf(const Segment& a, const Segment& b)
{
    if (a.from == b.from || a.from == b.to || a.to == b.from || a.to == b.to)
        return Contact::Touch;
    const int sides = orientation(a.from, a.to, b.from) * orientation(a.from, a.to, b.to);
    if (sides > 0)
        return Contact::None;
    const int otherSides = orientation(b.from, b.to, a.from) * orientation(b.from, b.to, a.to);
    if (sides < 0 && otherSides < 0)
        return Contact::Crossing;
    return otherSides <= 0 && bounds(a).overlaps(bounds(b)) ? Contact::Touch : Contact::None;
}

} // namespace kerf
