#pragma once

#include <kerf/geometry/fixtures.h>

// Proposals for a fixture in place of a convex ring that breaks the rule. They are convex, but may break it too.

namespace kerf::partitioning {

/// How many vertices are too flat, too close to the next or too many.
int countFaults(const Ring& ring, const FixtureRule& rule);

/// The ways to remove the ring's first fault by moving or dropping a vertex or two.
std::vector<Ring> smallChanges(const Ring& ring, const FixtureRule& rule);

/// Rectangles and triangles of the least size that the rule allows, laid over a thin or tiny ring.
std::vector<Ring> substitutes(const Ring& ring, const FixtureRule& rule);

} // namespace kerf::partitioning
