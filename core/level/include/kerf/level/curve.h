#pragma once

#include <kerf/geometry/vec2.h>

#include <vector>

namespace kerf {

/// A point that a cubic Bézier curve passes through, in its body's frame.
struct CurvePoint {
    Vec2 at;
    Vec2 in;             ///< The handle toward the point before it, relative to `at`. Zero for none.
    Vec2 out;            ///< The handle toward the next point.
    bool smooth = false; ///< Its handles stay in line when one is dragged.

    bool operator==(const CurvePoint&) const = default;
};

/// One ring of a polygon, or a chain.
struct Curve {
    std::vector<CurvePoint> points;

    bool operator==(const Curve&) const = default;
};

} // namespace kerf
