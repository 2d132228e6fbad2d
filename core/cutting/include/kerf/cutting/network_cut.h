#pragma once

#include <kerf/geometry/detail/trace.h>

#include <cstdint>

namespace kerf {

/// Divides a polygon along any set of segments, which may cross, overlap and close loops. The rules are those of
/// `cutPolygon`: what separates nothing changes nothing, and slivers join a neighbor. So do the smallest pieces, while
/// there are more than `mostPieces`.
Cut cutAlong(const Polygon& polygon, const std::vector<Segment>& cracks, size_t mostPieces = SIZE_MAX);

/// Cuts along a path of two or more points. A straight one goes through `cutPolygon`.
Cut cutAlongPath(const Polygon& polygon, const std::vector<Vec2>& path, CutTrace& trace);

} // namespace kerf
