#pragma once

#include <kerf/base/result.h>
#include <kerf/geometry/trace.h>

#include <cstdint>

// The polygon must be valid. A segment with an end that is out of range (see `isInRange`) is left out. Both calls fail
// past the limit of work.

namespace kerf {

/// Divides a polygon along any set of segments, which may cross, overlap and close loops. The rules are those of
/// `cutPolygon`: what separates nothing changes nothing, and slivers join a neighbor. So do the smallest pieces, while
/// there are more than `mostPieces`.
Result<Cut> cutAlong(const Polygon& polygon, const std::vector<Segment>& cracks, size_t mostPieces = SIZE_MAX);

/// Cuts along a path of two or more points. A straight one goes through `cutPolygon`.
Result<Cut> cutAlongPath(const Polygon& polygon, const std::vector<Vec2>& path, CutTrace& trace);

} // namespace kerf
