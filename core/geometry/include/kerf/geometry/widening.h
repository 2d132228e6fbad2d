#pragma once

#include <kerf/geometry/polygon.h>

namespace kerf {

/// The smallest rectangle along an edge of `ring` that holds it, with each side widened about its middle to at least
/// `leastSide` meters. It runs counter-clockwise. It takes time in the square of the points, so give it few.
/// Empty if all points are the same.
Ring widenedRectangle(const Ring& ring, double leastSide);

} // namespace kerf
