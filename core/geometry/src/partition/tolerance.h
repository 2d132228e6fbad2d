#pragma once

#include <kerf/geometry/fixtures.h>

#include <algorithm>

namespace kerf::partitioning {

/// Points this close, in meters, are one point, and a vertex this close to a line is on it. It is what rounding
/// coordinates to six decimals can do.
inline constexpr double epsilon = 1.5e-6;

/// How far fixtures may differ from their piece, in meters.
struct Tolerance {
    double reach = 0;         ///< From the border to anything missed or added.
    double gapRadius = 0;     ///< Of the largest disc that may be missed.
    double overlapRadius = 0; ///< Of the largest disc that two fixtures may share.
    double meanShift = 0;     ///< The area missed, added and doubled, for each meter of border.

    static Tolerance of(const FixtureRule& rule)
    {
        const double spacing = std::max(1e-4, rule.minSpacing);
        // A fixture as thin as the rule allows is a trifle wider than the spacing.
        return {spacing, spacing / 2, 1.004 * spacing / 2, spacing / 5};
    }

    /// Narrower, so that a check which draws its circles as polygons still agrees.
    static Tolerance withMargin(const FixtureRule& rule)
    {
        const Tolerance full = of(rule);
        return {0.95 * full.reach, 0.95 * full.gapRadius, full.overlapRadius, 0.995 * full.meanShift};
    }
};

} // namespace kerf::partitioning
