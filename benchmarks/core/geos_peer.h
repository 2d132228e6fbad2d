#pragma once

#include <kerf/geometry/polygon.h>

#include <geos_c.h>

#include <memory>

namespace kerf::bench {

struct GeosDeleter {
    void operator()(GEOSGeometry* geometry) const { GEOSGeom_destroy(geometry); }
};
using GeosGeometry = std::unique_ptr<GEOSGeometry, GeosDeleter>;

/// Also starts GEOS.
inline GeosGeometry geosPolygon(const Polygon& polygon)
{
    initGEOS(nullptr, nullptr);
    const auto ringOf = [](Ring ring) {
        ring.push_back(ring.front());
        return GEOSGeom_createLinearRing(GEOSCoordSeq_copyFromBuffer(&ring.front().x, ring.size(), 0, 0));
    };
    std::vector<GEOSGeometry*> holes;
    holes.reserve(polygon.holes.size());
    for (const Ring& hole : polygon.holes)
        holes.push_back(ringOf(hole));
    return GeosGeometry(GEOSGeom_createPolygon(ringOf(polygon.outline), holes.data(), holes.size()));
}

} // namespace kerf::bench
