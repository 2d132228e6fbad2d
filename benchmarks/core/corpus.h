#pragma once

#include <kerf/geometry/polygon.h>

namespace kerf::bench {

/// The polygons of each level in the folder that KERF_CORPUS names. Empty without that variable.
const std::vector<Polygon>& corpus();

} // namespace kerf::bench
