#pragma once

#include "partition/cell.h"

#include <kerf/geometry/triangulation.h>

namespace kerf::partitioning {

/// Joins triangles into convex cells, across the longest seams first, wherever that costs less.
std::vector<Ring> mergeTriangles(const Triangulation& mesh, const Pricing& pricing);

} // namespace kerf::partitioning
