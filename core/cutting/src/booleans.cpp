#include <kerf/cutting/booleans.h>
#include <kerf/cutting/repair.h>
#include <kerf/geometry/detail/joining.h>
#include <kerf/geometry/detail/measure.h>

#include "geos.h"

namespace kerf {
namespace {

using Overlay = GEOSGeometry* (*)(GEOSContextHandle_t, const GEOSGeometry*, const GEOSGeometry*);

std::vector<Polygon> overlay(Overlay operation, const std::vector<Polygon>& first, const std::vector<Polygon>& second)
{
    const Geos geos;
    const auto result = geos.own(operation(geos.context(), geos.unionOf(first).get(), geos.unionOf(second).get()));
    return geos.polygonsOf(result.get());
}

Ring withoutFlatCorners(const Ring& ring)
{
    constexpr double flat = 1e-9;
    // The leftmost vertex is a true corner, so it is a safe place to start.
    const size_t start = std::ranges::min_element(ring) - ring.begin();
    Ring corners{ring[start]};
    for (size_t i = 1; i < ring.size(); ++i) {
        const Vec2 at = ring[(start + i) % ring.size()];
        if (distance(Segment{corners.back(), ring[(start + i + 1) % ring.size()]}, at) > flat)
            corners.push_back(at);
    }
    return corners;
}

} // namespace

std::vector<Polygon> united(const std::vector<Polygon>& polygons, double weldDistance)
{
    std::vector<Polygon> parts;
    for (const Polygon& part : welded(polygons, weldDistance)) {
        for (Polygon& valid : findFlaw(part) ? repaired(part) : std::vector{part})
            parts.push_back(std::move(valid));
    }
    const Geos geos;
    std::vector<Polygon> result = geos.polygonsOf(geos.unionOf(parts).get());
    for (Polygon& polygon : result) {
        Polygon plain = polygon;
        forEachRing(plain, [](Ring& ring) { ring = withoutFlatCorners(ring); });
        if (!findFlaw(plain))
            polygon = std::move(plain);
    }
    return result;
}

std::vector<Polygon> subtracted(const std::vector<Polygon>& from, const std::vector<Polygon>& tools)
{
    return overlay(GEOSDifference_r, from, tools);
}

std::vector<Polygon> intersected(const std::vector<Polygon>& first, const std::vector<Polygon>& second)
{
    return overlay(GEOSIntersection_r, first, second);
}

std::vector<Polygon> offset(const std::vector<Polygon>& polygons, double distance)
{
    constexpr double mitreLimit = 5;
    const Geos geos;
    const auto result = geos.own(GEOSBufferWithStyle_r(geos.context(), geos.unionOf(polygons).get(), distance, 1,
                                                       GEOSBUF_CAP_FLAT, GEOSBUF_JOIN_MITRE, mitreLimit));
    return geos.polygonsOf(result.get());
}

} // namespace kerf
