#pragma once

#include <kerf/geometry/polygon.h>

namespace kerf::partitioning {

/// Gives the rings a common vertex wherever they cross, or a vertex comes within `weld` meters of an edge. Rings that
/// cross far more often than they have vertices are left as they are.
Polygon noded(Polygon polygon, double weld);

} // namespace kerf::partitioning
