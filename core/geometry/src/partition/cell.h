#pragma once

#include "partition/tolerance.h"

#include <optional>

// Cells are counter-clockwise rings that tile the simplified piece. Each will become one fixture.

namespace kerf::partitioning {

/// Removes repeated vertices, those in line with their neighbors, and spikes without width.
void keepCorners(Ring& ring);

/// An edge of each cell, by its first vertex, such that the two run against each other along some stretch.
std::optional<std::pair<size_t, size_t>> findSeam(const Ring& a, const Ring& b);

/// Writes the union of two cells to `joined`, or fails if they share no seam. Where they meet a second time, round
/// a hole, that seam stays as a slit.
bool join(const Ring& a, const Ring& b, Ring& joined);

/// What cells cost, counted in fixtures.
struct Pricing {
    /// The rule, made stricter by what rounding to floats can take away.
    FixtureRule rule;
    /// Of a square meter missed, added or doubled.
    double areaPrice = 0;

    /// One, a little more for a thin cell, and more for one that needs repair. Infinite if it cannot be one fixture.
    double costOf(const Ring& cell) const;
};

} // namespace kerf::partitioning
