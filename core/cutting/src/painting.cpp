#include "painting.h"

#include "geos.h"
#include "geos_work.h"

#include <kerf/base/budget.h>
#include <kerf/cutting/fill.h>
#include <kerf/cutting/repair.h>
#include <kerf/geometry/box_tree.h>

#include <array>
#include <set>

namespace kerf {
namespace {

int windingAt(const EdgeIndex& index, Vec2 point)
{
    int winding = 0;
    index.tree().search({point, {std::numeric_limits<double>::max(), point.y}}, [&](int i) {
        const Segment& edge = index.edges()[i];
        const int rise = (edge.to.y > point.y ? 1 : 0) - (edge.from.y > point.y ? 1 : 0);
        if (rise != 0 && orientation(edge.from, edge.to, point) == rise)
            winding += rise;
    });
    return winding;
}

Geos::Geometry nodedLines(const std::vector<Ring>& rings, const Geos& geos)
{
    std::vector<Geos::Geometry> lines;
    lines.reserve(rings.size());
    for (const Ring& ring : rings)
        lines.push_back(geos.own(GEOSBoundary_r(geos.context(), geos.from({ring}).get())));
    return geos.own(GEOSUnaryUnion_r(geos.context(), geos.collectionOf(std::move(lines)).get()));
}

// The edges that no two faces share. Walking round them joins the faces, far quicker than a union would.
Geos::Geometry outerEdges(const std::vector<Polygon>& faces, const Geos& geos)
{
    std::set<std::pair<Vec2, Vec2>> edges;
    for (const Polygon& face : faces) {
        for (const Segment& edge : edgesOf(face)) {
            if (edges.erase({edge.to, edge.from}) == 0)
                edges.emplace(edge.from, edge.to);
        }
    }
    std::vector<Geos::Geometry> lines;
    lines.reserve(edges.size());
    for (const auto& [from, to] : edges) {
        const std::array ends{from.x, from.y, to.x, to.y};
        GEOSCoordSequence* points = GEOSCoordSeq_copyFromBuffer_r(geos.context(), ends.data(), 2, 0, 0);
        lines.push_back(geos.own(GEOSGeom_createLineString_r(geos.context(), points)));
    }
    return geos.collectionOf(std::move(lines));
}

Vec2 pointOn(const Polygon& face, const Geos& geos)
{
    return geos.placeOf(geos.own(GEOSPointOnSurface_r(geos.context(), geos.from(face).get())).get());
}

} // namespace

std::vector<Polygon> paintedFaces(std::vector<Ring> rings, FillRule rule)
{
    std::erase_if(rings,
                  [](const Ring& ring) { return tidied({ring}).outline.size() < 3 || !isInRange(Polygon{ring}); });
    if (rings.empty())
        return {};
    if (Polygon only = tidied({rings.front()}); rings.size() == 1 && !findFlaw(only))
        return {std::move(only)};

    const EdgeIndex index({rings.front(), {rings.begin() + 1, rings.end()}});
    spendOnGeos(rings, fillCosts);
    const Geos geos;
    const auto facesOf = [&](const GEOSGeometry* network) {
        std::vector<Polygon> faces = geos.polygonsOf(geos.own(GEOSPolygonize_r(geos.context(), &network, 1)).get());
        std::erase_if(faces, [&](const Polygon& face) {
            const int winding = face.outline.size() < 3 ? 0 : windingAt(index, pointOn(face, geos));
            return rule == FillRule::EvenOdd ? winding % 2 == 0 : winding == 0;
        });
        throwIfExhausted();
        return faces;
    };
    std::vector<Polygon> faces = facesOf(nodedLines(rings, geos).get());
    return faces.size() < 2 ? faces : facesOf(outerEdges(faces, geos).get());
}

Budget fillBudget(work::Steps steps)
{
    return Budget::ofWork(steps, Message::tr("outlines cross or retrace themselves too often to be filled"));
}

void spendOnCrossings(const std::vector<Polygon>& polygons, Budget& budget)
{
    budget.run([&] { spendOnGeos(ringsOfAll(polygons), overlayCosts); });
}

std::vector<Polygon> filled(std::vector<Ring> rings, FillRule rule, Budget& budget)
{
    return budget.run([&] { return paintedFaces(std::move(rings), rule); });
}

} // namespace kerf
