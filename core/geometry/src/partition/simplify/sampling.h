#pragma once

#include "partition/simplify/douglas_peucker.h"

namespace kerf::partitioning {

/// A point on a ring, near which the simplified ring may have a vertex.
struct Sample {
    Vec2 at;
    /// How far a new edge may pass from it, in meters.
    double tolerance = 0;
    /// Where that vertex may lie. The first is `at`.
    std::vector<Vec2> candidates;
};

/// The ring's vertices, from its clearest corner on, and more points where it curves. `tolerances` has one entry for
/// each edge.
std::vector<Sample> samplesOf(const Ring& ring, const std::vector<double>& tolerances);

} // namespace kerf::partitioning
