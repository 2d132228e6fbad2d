#pragma once

#include "partition/cell.h"
#include "partition/simplify/point_index.h"

namespace kerf::partitioning {

/// How far a simplified outline may differ from the exact one.
struct ErrorBounds {
    /// At any point, in meters.
    double reach = 0;
    /// In all, in square meters.
    double area = 0;
    /// Detail smaller than this, in meters, is ignored.
    double minDetail = 0;
    /// For each earlier attempt, where it failed. Each one shortens the reach there.
    std::vector<PointIndex> failures;
};

struct Simplified {
    /// Its rings may cross where the piece, or a gap in it, is thin.
    Polygon polygon;
    /// What area had to cost for the bounds to last; no less than in the given pricing.
    double areaPrice = 0;
};

/// The outline within the bounds that promises the fewest fixtures.
Simplified simplify(const Polygon& piece, const ErrorBounds& allowed, Pricing pricing);

} // namespace kerf::partitioning
