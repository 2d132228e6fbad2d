#pragma once

#include <kerf/geometry/detail/trace.h>

namespace kerf {

/// Divides a polygon along any set of segments, which may cross, overlap and close loops. The rules are those of
/// `cutPolygon`: what separates nothing changes nothing, and slivers join a neighbor.
Cut cutAlong(const Polygon& polygon, const std::vector<Segment>& cracks);

/// Cuts along a path of two or more points. A straight one goes through `cutPolygon`.
Cut cutAlongPath(const Polygon& polygon, const std::vector<Vec2>& path, CutTrace& trace);

} // namespace kerf
