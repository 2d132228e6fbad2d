#pragma once

#include <kerf/base/budget.h>
#include <kerf/geometry/polygon.h>

namespace kerf {

enum class FillRule { NonZero, EvenOdd };

/// The work of filling grows with the crossings, and those with the square of the edges. All the outlines of one file
/// share one budget.
Budget fillBudget(work::Steps steps = work::largeLimit);

/// Charges for a boolean of these polygons that the caller is about to do. Throws an Error once the budget is used up.
void spendOnCrossings(const std::vector<Polygon>& polygons, Budget& budget);

/// Valid polygons for what a drawing program would paint. The rings may cross themselves and each other. Throws an
/// Error once the budget is used up.
std::vector<Polygon> filled(std::vector<Ring> rings, FillRule rule, Budget& budget);

} // namespace kerf
