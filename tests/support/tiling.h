#pragma once

#include <kerf/geometry/polygon.h>

#include <string>

namespace kerf::test {

/// Empty if the pieces tile `whole`: wound the right way, never crossing, none a sliver, and with its area, center
/// and inertia. Otherwise what is wrong.
std::string tilingFault(const std::vector<Polygon>& pieces, const Polygon& whole);

} // namespace kerf::test
