#include <kerf/cutting/booleans.h>
#include <kerf/cutting/repair.h>
#include <kerf/geometry/detail/measure.h>

#include "geos.h"

namespace kerf {
namespace {

void tidy(Ring& ring, bool counterClockwise)
{
    ring.erase(std::unique(ring.begin(), ring.end()), ring.end());
    if (ring.size() > 1 && ring.front() == ring.back())
        ring.pop_back();
    if (const double enclosed = signedArea(ring); counterClockwise ? enclosed < 0 : enclosed > 0)
        std::reverse(ring.begin() + 1, ring.end());
}

Message causeFor(std::string_view reason, bool hasHoles)
{
    if (reason.starts_with("Hole lies outside"))
        return Message::tr("a hole lies outside the outline at (%1, %2)");
    if (reason.starts_with("Holes are nested"))
        return Message::tr("a hole lies inside another at (%1, %2)");
    if (reason.starts_with("Interior is disconnected"))
        return Message::tr("holes divide the shape in two at (%1, %2)");
    if (reason.starts_with("Ring Self-intersection"))
        return Message::tr("a ring touches itself at (%1, %2)");
    return hasHoles ? Message::tr("the outline or a hole crosses itself or another at (%1, %2)")
                    : Message::tr("the outline crosses itself at (%1, %2)");
}

std::vector<Polygon> enclosedBy(const Ring& ring, const Geos& geos)
{
    if (ring.size() < 3)
        return {};
    const Geos::Geometry raw = geos.from({ring});
    GEOSMakeValidParams* parameters = GEOSMakeValidParams_create_r(geos.context());
    GEOSMakeValidParams_setMethod_r(geos.context(), parameters, GEOS_MAKE_VALID_STRUCTURE);
    GEOSGeometry* valid = GEOSMakeValidWithParams_r(geos.context(), raw.get(), parameters);
    GEOSMakeValidParams_destroy_r(geos.context(), parameters);
    return geos.polygonsOf(geos.own(valid).get());
}

} // namespace

Polygon tidied(Polygon polygon)
{
    tidy(polygon.outline, true);
    for (Ring& hole : polygon.holes)
        tidy(hole, false);
    return polygon;
}

std::optional<Flaw> findFlaw(const Polygon& polygon)
{
    if (polygon.holes.empty() && isConvex(polygon.outline))
        return std::nullopt;
    std::optional<Flaw> flaw;
    forEachRing(polygon, [&](const Ring& ring) {
        if (ring.size() < 3 && !flaw)
            flaw = {Message::tr("a ring has fewer than three different vertices"), ring.empty() ? Vec2() : ring[0]};
    });
    if (flaw)
        return flaw;

    const Geos geos;
    char* reason = nullptr;
    GEOSGeometry* location = nullptr;
    if (GEOSisValidDetail_r(geos.context(), geos.from(polygon).get(), 0, &reason, &location) == 1)
        return std::nullopt;
    const Geos::Geometry point = geos.own(location);
    const Message cause = causeFor(reason, !polygon.holes.empty());
    GEOSFree_r(geos.context(), reason);
    Vec2 at;
    GEOSGeomGetX_r(geos.context(), point.get(), &at.x);
    GEOSGeomGetY_r(geos.context(), point.get(), &at.y);
    return Flaw{cause.arg(at.x).arg(at.y), at};
}

std::vector<Polygon> repaired(const Polygon& polygon)
{
    const Geos geos;
    std::vector<Polygon> holes;
    for (const Ring& hole : polygon.holes) {
        for (Polygon& part : enclosedBy(hole, geos))
            holes.push_back(std::move(part));
    }
    const std::vector<Polygon> solid = enclosedBy(polygon.outline, geos);
    return holes.empty() ? solid : subtracted(solid, holes);
}

} // namespace kerf
