#include "geos.h"

#include <kerf/base/error.h>
#include <kerf/cutting/repair.h>

namespace kerf {
namespace {

std::vector<GEOSGeometry*> released(std::vector<Geos::Geometry>& geometries)
{
    std::vector<GEOSGeometry*> pointers;
    pointers.reserve(geometries.size());
    for (Geos::Geometry& geometry : geometries)
        pointers.push_back(geometry.release());
    return pointers;
}

} // namespace

Geos::Geos() : m_context(GEOS_init_r())
{
    const auto remember = [](const char* message, void* target) { *static_cast<std::string*>(target) = message; };
    GEOSContext_setErrorMessageHandler_r(m_context, remember, &m_lastError);
}

Geos::~Geos()
{
    GEOS_finish_r(m_context);
}

Geos::Geometry Geos::own(GEOSGeometry* result) const
{
    if (!result)
        throw Error(Message::tr("the geometry library could not do this: %1").arg(m_lastError));
    return {result, {m_context}};
}

Geos::Geometry Geos::ringFrom(const Ring& ring) const
{
    const auto count = static_cast<unsigned>(ring.size());
    GEOSCoordSequence* points = GEOSCoordSeq_create_r(m_context, count + 1, 2);
    for (unsigned i = 0; i <= count; ++i)
        GEOSCoordSeq_setXY_r(m_context, points, i, ring[i % count].x, ring[i % count].y);
    return own(GEOSGeom_createLinearRing_r(m_context, points));
}

Geos::Geometry Geos::from(const Polygon& polygon) const
{
    Geometry outline = ringFrom(polygon.outline);
    std::vector<Geometry> holes;
    for (const Ring& hole : polygon.holes)
        holes.push_back(ringFrom(hole));
    const auto count = static_cast<unsigned>(holes.size());
    return own(GEOSGeom_createPolygon_r(m_context, outline.release(), released(holes).data(), count));
}

Geos::Geometry Geos::collectionOf(std::vector<Geometry> parts) const
{
    const auto count = static_cast<unsigned>(parts.size());
    return own(GEOSGeom_createCollection_r(m_context, GEOS_GEOMETRYCOLLECTION, released(parts).data(), count));
}

Geos::Geometry Geos::unionOf(const std::vector<Polygon>& polygons) const
{
    if (polygons.size() == 1)
        return from(polygons.front());
    std::vector<Geometry> parts;
    parts.reserve(polygons.size());
    for (const Polygon& polygon : polygons)
        parts.push_back(from(polygon));
    return own(GEOSUnaryUnion_r(m_context, collectionOf(std::move(parts)).get()));
}

Ring Geos::pointsOf(const GEOSGeometry* ring) const
{
    const GEOSCoordSequence* sequence = GEOSGeom_getCoordSeq_r(m_context, ring);
    unsigned count = 0;
    GEOSCoordSeq_getSize_r(m_context, sequence, &count);
    Ring points(count);
    for (unsigned i = 0; i < count; ++i)
        GEOSCoordSeq_getXY_r(m_context, sequence, i, &points[i].x, &points[i].y);
    return points;
}

Vec2 Geos::placeOf(const GEOSGeometry* point) const
{
    Vec2 at;
    GEOSGeomGetX_r(m_context, point, &at.x);
    GEOSGeomGetY_r(m_context, point, &at.y);
    return at;
}

std::vector<Polygon> Geos::polygonsOf(const GEOSGeometry* geometry) const
{
    std::vector<Polygon> polygons;
    const int type = GEOSGeomTypeId_r(m_context, geometry);
    if (type == GEOS_POLYGON && GEOSisEmpty_r(m_context, geometry) == 0) {
        Polygon polygon{pointsOf(GEOSGetExteriorRing_r(m_context, geometry))};
        for (int i = 0; i < GEOSGetNumInteriorRings_r(m_context, geometry); ++i)
            polygon.holes.push_back(pointsOf(GEOSGetInteriorRingN_r(m_context, geometry, i)));
        polygons.push_back(tidied(std::move(polygon)));
    } else if (type == GEOS_MULTIPOLYGON || type == GEOS_GEOMETRYCOLLECTION) {
        for (int i = 0; i < GEOSGetNumGeometries_r(m_context, geometry); ++i) {
            for (Polygon& part : polygonsOf(GEOSGetGeometryN_r(m_context, geometry, i)))
                polygons.push_back(std::move(part));
        }
    }
    return polygons;
}

} // namespace kerf
