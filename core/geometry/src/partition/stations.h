#pragma once

#include "partition/thinning.h"

namespace kerf::partitioning {

/// A point on a ring, near which the simplified ring may have a vertex.
struct Station {
    Vec2 at;
    /// How far a new edge may pass from it, in meters.
    double leeway = 0;
    /// Where that vertex may lie. The first place is `at`.
    std::vector<Vec2> places;
};

/// The ring's vertices, from its clearest corner on, and more points where it curves. `leeways` has one entry for
/// each edge.
std::vector<Station> stationsOf(const Ring& ring, const std::vector<double>& leeways);

} // namespace kerf::partitioning
