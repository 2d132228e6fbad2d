#pragma once

#include <kerf/geometry/polygon.h>

#include <geos_c.h>

#include <memory>
#include <string>

namespace kerf {

/// One GEOS context, and the way between Kerf's polygons and its geometries. Use each from one thread.
class Geos {
public:
    struct Destroy {
        GEOSContextHandle_t context;
        void operator()(GEOSGeometry* geometry) const { GEOSGeom_destroy_r(context, geometry); }
    };
    using Geometry = std::unique_ptr<GEOSGeometry, Destroy>;

    Geos();
    ~Geos();
    Geos(const Geos&) = delete;
    Geos& operator=(const Geos&) = delete;

    GEOSContextHandle_t context() const { return m_context; }

    /// Takes over the result of a GEOS call. Throws an Error if that call failed.
    Geometry own(GEOSGeometry* result) const;

    /// Each ring needs three points or more.
    Geometry from(const Polygon& polygon) const;
    Geometry collectionOf(std::vector<Geometry> parts) const;
    /// The polygons may overlap.
    Geometry unionOf(const std::vector<Polygon>& polygons) const;
    /// Its polygons, wound as Kerf winds them. Lines and points are dropped.
    std::vector<Polygon> polygonsOf(const GEOSGeometry* geometry) const;
    Vec2 placeOf(const GEOSGeometry* point) const;

private:
    Geometry ringFrom(const Ring& ring) const;
    Ring pointsOf(const GEOSGeometry* ring) const;

    GEOSContextHandle_t m_context;
    std::string m_lastError;
};

} // namespace kerf
