#pragma once

#include <kerf/geometry/polygon.h>

// Simple shapes around valid polygons, of which there must be at least one. Each throws an Error if GEOS fails.

namespace kerf {

Polygon hullAround(const std::vector<Polygon>& polygons);

struct EnclosingCircle {
    Vec2 center;
    double radius = 0;
};

EnclosingCircle smallestCircleAround(const std::vector<Polygon>& polygons);

} // namespace kerf
