#pragma once

#include <kerf/geometry/polygon.h>

namespace kerf {

/// What a round brush covers along a path of one or more points. Throws an Error for a path that is too tangled.
std::vector<Polygon> brushStroke(const std::vector<Vec2>& path, double radius);

} // namespace kerf
