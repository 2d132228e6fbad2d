#pragma once

#include <kerf/geometry/vec2.h>

#include <vector>

namespace kerf {

/// A closed loop of points. The first point is not repeated at the end.
using Ring = std::vector<Vec2>;

/// One connected region. The outline runs counter-clockwise and the holes clockwise, so the solid is always on the
/// left. No ring crosses itself or another; two rings may touch at single points.
struct Polygon {
    Ring outline;
    std::vector<Ring> holes;

    bool operator==(const Polygon&) const = default;
};

/// In square meters: positive for a counter-clockwise ring, negative for a clockwise one.
double signedArea(const Ring& ring);

/// In square meters, without the holes.
double area(const Polygon& polygon);

/// The center of the area. For a polygon without area, its first point.
Vec2 centroid(const Polygon& polygon);

/// A point exactly on the border may count either way.
bool contains(const Polygon& polygon, Vec2 point);

struct MassProperties {
    double mass = 0;    ///< kg
    Vec2 center;        ///< The center of mass.
    double inertia = 0; ///< kg m^2, about `center`.

    bool operator==(const MassProperties&) const = default;
};

/// `density` is in kg per square meter.
MassProperties massProperties(const Polygon& polygon, double density);

/// The two as one rigid body.
MassProperties operator+(const MassProperties& a, const MassProperties& b);

} // namespace kerf
