#pragma once

#include <kerf/geometry/fixtures.h>

#include <algorithm>

namespace kerf::partitioning {

/// Points this close, in meters, are one point, and a vertex this close to a line is on it. It is what rounding
/// coordinates to six decimals can do.
inline constexpr double hairline = 1.5e-6;

/// How far fixtures may differ from their piece, in meters.
struct Tolerance {
    explicit Tolerance(const FixtureRule& rule)
        : reach(std::max(1e-4, rule.minSpacing)), radius(reach / 2), meanShift(reach / 5)
    {
    }

    double reach;     ///< From the border to anything missed or added.
    double radius;    ///< Of the largest disc that may be missed or covered twice.
    double meanShift; ///< The area missed, added and doubled, for each meter of border.
};

} // namespace kerf::partitioning
