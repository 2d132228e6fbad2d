#include <kerf/cutting/enclosing.h>

#include "geos.h"

namespace kerf {
namespace {

Geos::Geometry outlinesOf(const std::vector<Polygon>& polygons, const Geos& geos)
{
    std::vector<Geos::Geometry> parts;
    parts.reserve(polygons.size());
    for (const Polygon& polygon : polygons)
        parts.push_back(geos.from({polygon.outline}));
    return geos.collectionOf(std::move(parts));
}

} // namespace

Polygon hullAround(const std::vector<Polygon>& polygons)
{
    const Geos geos;
    const std::vector<Polygon> hull =
        geos.polygonsOf(geos.own(GEOSConvexHull_r(geos.context(), outlinesOf(polygons, geos).get())).get());
    return hull.empty() ? polygons.front() : hull.front();
}

EnclosingCircle smallestCircleAround(const std::vector<Polygon>& polygons)
{
    const Geos geos;
    EnclosingCircle circle;
    GEOSGeometry* center = nullptr;
    const Geos::Geometry disc = geos.own(
        GEOSMinimumBoundingCircle_r(geos.context(), outlinesOf(polygons, geos).get(), &circle.radius, &center));
    circle.center = geos.placeOf(geos.own(center).get());
    return circle;
}

} // namespace kerf
