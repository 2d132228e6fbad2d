#pragma once

#include "partition/tolerance.h"

#include <kerf/geometry/box_tree.h>

namespace kerf::partitioning {

/// How well fixtures cover their piece.
struct Fit {
    /// Places where they reach too far, leave a crack, or miss or double something too thick.
    std::vector<Vec2> flaws;
    /// The convex parts of the piece that are flaws because they are missed.
    std::vector<Ring> gaps;
    /// The area missed, added and doubled, in square meters, and the place that adds most to it.
    double wrongArea = 0;
    Vec2 worstPlace;
};

Fit measureFit(const EdgeIndex& border, const std::vector<Ring>& fixtures, const Tolerance& tolerance);

} // namespace kerf::partitioning
