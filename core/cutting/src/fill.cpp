#include <kerf/cutting/fill.h>
#include <kerf/cutting/repair.h>
#include <kerf/geometry/detail/box_tree.h>

#include "geos.h"

namespace kerf {
namespace {

// The work grows with the crossings, and those with the square of the edges.
void requireFewCrossings(const EdgeIndex& index)
{
    constexpr int mostCrossings = 50'000;
    constexpr int mostComparisons = 50'000'000;
    int crossings = 0;
    int comparisons = 0;
    const std::vector<Segment>& edges = index.edges();
    for (int i = 0; i < std::ssize(edges); ++i) {
        index.tree().search(bounds(edges[i]), [&](int other) {
            ++comparisons;
            crossings += other > i && crossProperly(edges[i], edges[other]) ? 1 : 0;
        });
        if (crossings > mostCrossings || comparisons > mostComparisons)
            throw Error(Message::tr("the outline crosses or retraces itself too often to be filled"));
    }
}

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

std::vector<Polygon> facesOf(const std::vector<Ring>& rings, const Geos& geos)
{
    std::vector<Geos::Geometry> lines;
    lines.reserve(rings.size());
    for (const Ring& ring : rings)
        lines.push_back(geos.own(GEOSBoundary_r(geos.context(), geos.from({ring}).get())));
    const auto noded = geos.own(GEOSUnaryUnion_r(geos.context(), geos.collectionOf(std::move(lines)).get()));
    const GEOSGeometry* network = noded.get();
    return geos.polygonsOf(geos.own(GEOSPolygonize_r(geos.context(), &network, 1)).get());
}

Vec2 pointOn(const Polygon& face, const Geos& geos)
{
    const auto point = geos.own(GEOSPointOnSurface_r(geos.context(), geos.from(face).get()));
    Vec2 at;
    GEOSGeomGetX_r(geos.context(), point.get(), &at.x);
    GEOSGeomGetY_r(geos.context(), point.get(), &at.y);
    return at;
}

} // namespace

std::vector<Polygon> filled(std::vector<Ring> rings, FillRule rule)
{
    std::erase_if(rings, [](const Ring& ring) { return tidied({ring}).outline.size() < 3; });
    if (rings.empty())
        return {};
    const EdgeIndex index({rings.front(), {rings.begin() + 1, rings.end()}});
    requireFewCrossings(index);
    if (Polygon only = tidied({rings.front()}); rings.size() == 1 && !findFlaw(only))
        return {std::move(only)};

    const Geos geos;
    std::vector<Polygon> faces = facesOf(rings, geos);
    std::erase_if(faces, [&](const Polygon& face) {
        if (face.outline.size() < 3)
            return true;
        const int winding = windingAt(index, pointOn(face, geos));
        return rule == FillRule::EvenOdd ? winding % 2 == 0 : winding == 0;
    });
    return geos.polygonsOf(geos.unionOf(faces).get());
}

} // namespace kerf
