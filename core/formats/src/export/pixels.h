#pragma once

#include <kerf/geometry/polygon.h>

#include <numbers>

namespace kerf {

/// With y down.
inline Vec2 toPixels(Vec2 point, double pixelsPerMeter)
{
    return Vec2{point.x, -point.y} * pixelsPerMeter;
}

inline Ring toPixels(Ring points, double pixelsPerMeter)
{
    for (Vec2& point : points)
        point = toPixels(point, pixelsPerMeter);
    return points;
}

inline double clockwiseDegrees(double angle)
{
    return -angle * 180 / std::numbers::pi;
}

} // namespace kerf
