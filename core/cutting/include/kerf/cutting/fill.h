#pragma once

#include <kerf/geometry/polygon.h>

namespace kerf {

enum class FillRule { NonZero, EvenOdd };

/// Valid polygons for what a drawing program would paint. The rings may cross themselves and each other. Throws an
/// Error if they cross more than 50,000 times.
std::vector<Polygon> filled(std::vector<Ring> rings, FillRule rule);

} // namespace kerf
