#pragma once

#include <kerf/geometry/polygon.h>

namespace kerf {

/// The regular polygon that stands for a circle once it is cut. It has the circle's area.
Polygon circleOutline(Vec2 center, double radius);

MassProperties circleMass(Vec2 center, double radius, double density);

} // namespace kerf
