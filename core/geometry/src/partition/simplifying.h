#pragma once

#include "partition/cell.h"
#include "partition/places.h"

namespace kerf::partitioning {

/// How far a simplified outline may differ from the exact one.
struct Allowance {
    /// At any point, in meters.
    double reach = 0;
    /// In all, in square meters.
    double area = 0;
    /// Detail smaller than this, in meters, is ignored.
    double grain = 0;
    /// For each earlier attempt, where it failed. Each one shortens the reach there.
    std::vector<Places> troubles;
};

struct Simplified {
    /// Its rings may cross where the piece, or a gap in it, is thin.
    Polygon polygon;
    /// What area had to cost for the allowance to last; no less than in the given pricing.
    double areaPrice = 0;
};

/// The outline within the allowance that promises the fewest fixtures.
Simplified simplify(const Polygon& piece, const Allowance& allowance, Pricing pricing);

} // namespace kerf::partitioning
