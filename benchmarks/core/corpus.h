#pragma once

#include <kerf/geometry/polygon.h>

namespace kerf::bench {

/// The polygons of each level in the folder that KERF_CORPUS names. Without that variable, outlines
/// of the benchmark's own making.
const std::vector<Polygon>& corpus();

} // namespace kerf::bench
