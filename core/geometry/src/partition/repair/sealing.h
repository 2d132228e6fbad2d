#pragma once

#include <kerf/geometry/fixtures.h>

namespace kerf::partitioning {

/// A vertex in the middle of another fixture's edge is seldom exactly on it. That leaves cracks of a few micrometers,
/// and contacts so close that polygon clipping libraries misjudge them. This moves each such vertex just inside the
/// other fixture.
void seal(std::vector<Ring>& fixtures, const FixtureRule& rule);

} // namespace kerf::partitioning
