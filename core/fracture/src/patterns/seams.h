#pragma once

#include <kerf/geometry/polygon.h>

#include <cstdint>

namespace kerf {

/// The seams between the pieces as jagged lines. Their ends stay where they are.
std::vector<Segment> roughSeams(const std::vector<Polygon>& pieces, double roughness, std::uint32_t seed);

} // namespace kerf
