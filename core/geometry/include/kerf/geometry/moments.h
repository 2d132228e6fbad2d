#pragma once

#include <kerf/geometry/polygon.h>

namespace kerf {

/// The integrals of 1, x, y and their products over a region, measured from `origin`.
struct Moments {
    Vec2 origin;
    double area = 0;
    Vec2 first;
    double xx = 0;
    double xy = 0;
    double yy = 0;

    void add(const Polygon& polygon);
};

/// A unit vector along the polygon's length; the x axis for one that is as long every way.
Vec2 longAxis(const Polygon& polygon);

} // namespace kerf
