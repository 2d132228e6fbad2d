#pragma once

#include <kerf/geometry/measure.h>

namespace kerf {

/// The edges of the sites' Voronoi diagram, as far as they lie in `frame`. The sites must lie in it too.
std::vector<Segment> cellWalls(std::vector<Vec2> sites, const Box& frame);

} // namespace kerf
