#pragma once

#include <kerf/geometry/polygon.h>

#include <vector>

// The steps of work that GEOS will take are spent beforehand. Its interrupt callback cannot count them: it runs once
// for each chain of edges, whether that meets no other or thousands, so only a clock could stop GEOS from there.

namespace kerf {

/// In steps, as measured with GEOS 3.11.
struct GeosCosts {
    int edge = 0;
    int pair = 0; ///< Two edges whose boxes overlap, and that do not meet.
    int touch = 0;
    int crossing = 0;
};

inline constexpr GeosCosts checkCosts{100, 10, 50, 10};
inline constexpr GeosCosts overlayCosts{500, 20, 200, 8000};
inline constexpr GeosCosts fillCosts{1500, 20, 400, 15'000};

/// `rings` followed by those of the polygons.
std::vector<Ring> ringsOfAll(const std::vector<Polygon>& polygons, std::vector<Ring> rings = {});

void spendOnGeos(const std::vector<Ring>& rings, const GeosCosts& costs);

} // namespace kerf
