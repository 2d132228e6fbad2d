#include <kerf/base/budget.h>
#include <kerf/cutting/booleans.h>
#include <kerf/cutting/repair.h>
#include <kerf/geometry/joining.h>
#include <kerf/geometry/measure.h>

#include "geos.h"
#include "geos_work.h"

namespace kerf {
namespace {

using Overlay = GEOSGeometry* (*)(GEOSContextHandle_t, const GEOSGeometry*, const GEOSGeometry*);

Message tooIntricateToCombine()
{
    return Message::tr("the shapes cross or crowd each other too much to be combined");
}

std::vector<Polygon> overlay(Overlay operation, const std::vector<Polygon>& first, const std::vector<Polygon>& second)
{
    return Budget::ofWork(work::limit, tooIntricateToCombine()).run([&] {
        spendOnGeos(ringsOfAll(first, ringsOfAll(second)), overlayCosts);
        const Geos geos;
        const auto result = geos.own(operation(geos.context(), geos.unionOf(first).get(), geos.unionOf(second).get()));
        return geos.polygonsOf(result.get());
    });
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

std::vector<Polygon> weldedUnion(const std::vector<Polygon>& polygons, double weldDistance)
{
    std::vector<Polygon> parts;
    for (const Polygon& part : welded(polygons, weldDistance)) {
        for (Polygon& valid : findFlaw(part) ? repaired(part) : std::vector{part})
            parts.push_back(std::move(valid));
    }
    spendOnGeos(ringsOfAll(parts), overlayCosts);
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

} // namespace

std::vector<Polygon> united(const std::vector<Polygon>& polygons, double weldDistance)
{
    return Budget::ofWork(work::largeLimit, tooIntricateToCombine()).run([&] {
        return weldedUnion(polygons, weldDistance);
    });
}

std::vector<Polygon> subtracted(const std::vector<Polygon>& from, const std::vector<Polygon>& tools)
{
    return overlay(GEOSDifference_r, from, tools);
}

std::vector<Polygon> intersected(const std::vector<Polygon>& first, const std::vector<Polygon>& second)
{
    return overlay(GEOSIntersection_r, first, second);
}

double totalArea(const std::vector<Polygon>& polygons)
{
    double sum = 0;
    for (const Polygon& polygon : polygons)
        sum += area(polygon);
    return sum;
}

} // namespace kerf
