#pragma once

#include <kerf/geometry/polygon.h>

namespace kerf::bench {

/// How many convex parts CGAL's optimal partition makes of a counter-clockwise outline.
size_t optimalPartCount(const Ring& outline);

} // namespace kerf::bench
