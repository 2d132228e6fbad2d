#pragma once

#include <kerf/geometry/measure.h>

#include <polyclipping/clipper.hpp>

#include <cmath>

namespace kerf::bench {

/// Micrometers keep Clipper within the range where it needs no 128-bit products.
inline constexpr double clipperUnitsPerMeter = 1e6;

inline ClipperLib::Paths clipperPaths(const Polygon& polygon)
{
    ClipperLib::Paths paths;
    forEachRing(polygon, [&](const Ring& ring) {
        paths.emplace_back();
        for (const Vec2 point : ring)
            paths.back().emplace_back(std::llround(point.x * clipperUnitsPerMeter),
                                      std::llround(point.y * clipperUnitsPerMeter));
    });
    return paths;
}

} // namespace kerf::bench
