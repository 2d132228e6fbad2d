#pragma once

#include <kerf/geometry/polygon.h>

namespace kerf::partitioning {

struct ThinnedRing {
    Ring points;
    /// How far the vertices left out lie from the edge that starts at each point, in meters.
    std::vector<double> errors;
};

/// Leaves out vertices that lie within `tolerance` meters of what remains (Douglas and Peucker's method).
ThinnedRing douglasPeucker(const Ring& ring, double tolerance);

} // namespace kerf::partitioning
