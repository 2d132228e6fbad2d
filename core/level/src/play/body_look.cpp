#include <kerf/base/error.h>
#include <kerf/cutting/booleans.h>
#include <kerf/level/play/body_look.h>

namespace kerf {
namespace {

std::vector<Polygon> joinedIfPossible(const std::vector<Polygon>& pieces)
{
    try {
        return pieces.size() > 1 ? united(pieces) : pieces;
    } catch (const Error&) {
        // Piece by piece, it only looks a little busier.
        return pieces;
    }
}

std::vector<BodyLook::Area> areasOf(const LayoutBody& body)
{
    std::vector<BodyLook::Area> areas;
    const std::vector<LayoutPiece>& parts = body.intact.empty() ? body.pieces : body.intact;
    const bool joins = body.intact.empty() && !body.bonds.empty();
    for (auto part = parts.begin(); part != parts.end();) {
        const Surface& surface = *part;
        const std::optional<Texture>& texture = body.texture ? body.texture : part->texture;
        std::vector<Polygon> alike{(part++)->polygon};
        while (joins && part != parts.end() && static_cast<const Surface&>(*part) == surface)
            alike.push_back((part++)->polygon);
        for (Polygon& polygon : joinedIfPossible(alike))
            areas.push_back({surface, std::move(polygon), texture});
    }
    return areas;
}

} // namespace

Box worldBounds(const LayoutBody& body)
{
    Box box;
    for (const LayoutPiece& piece : body.intact.empty() ? body.pieces : body.intact)
        box.add(bounds(toWorld(piece.polygon.outline, body.pose)));
    for (const Circle& circle : body.circles) {
        const Vec2 center = body.pose.toWorld(circle.center);
        box.add(Box{center, center}.grown(circle.radius));
    }
    for (const Chain& chain : body.chains)
        box.add(bounds(toWorld(chain.points, body.pose)));
    return box;
}

bool isCoveredByArt(const LayoutBody& body, size_t chain)
{
    bool hasEdges = false;
    for (const Edging::Edge& edge : body.edging.edges) {
        if (edge.chain != static_cast<int>(chain))
            continue;
        if (edge.art < 0)
            return false;
        hasEdges = true;
    }
    return hasEdges;
}

BodyLook lookOf(const LiveBody& body)
{
    const LayoutBody& shapes = body.definition;
    BodyLook look{shapes.type, areasOf(shapes), {}, shapes.circles, {}, shapes.strips, body.images};
    look.center = shapes.mass.center;
    look.source = shapes.id;
    for (const LayoutPiece& piece : shapes.pieces) {
        look.bounds.add(bounds(piece.polygon.outline));
        // A carve tiles a plain body with pieces, which are no seams to a player.
        if (shapes.toughness && shapes.pieces.size() > look.areas.size())
            look.pieces.push_back(piece.polygon);
    }
    for (LayoutCircle& circle : look.circles) {
        look.bounds.add(Box{circle.center, circle.center}.grown(circle.radius));
        if (shapes.texture)
            circle.texture = shapes.texture;
    }
    for (size_t i = 0; i < shapes.chains.size(); ++i) {
        look.bounds.add(bounds(shapes.chains[i].points));
        if (!isCoveredByArt(shapes, i))
            look.chains.push_back(shapes.chains[i]);
    }
    return look;
}

std::vector<Segment> crackAlong(const LiveBody& body, const Bond& bond)
{
    constexpr double tolerance = 1e-5;
    const std::vector<Segment> others = edgesOf(body.definition.pieces[bond.b].polygon);
    std::vector<Segment> crack;
    for (const Segment& edge : edgesOf(body.definition.pieces[bond.a].polygon)) {
        for (const Segment& other : others) {
            const Segment shared{nearestPoint(edge, other.from), nearestPoint(edge, other.to)};
            if (distance(shared.from, shared.to) > tolerance && distance(other, shared.from) < tolerance &&
                distance(other, shared.to) < tolerance)
                crack.push_back(shared);
        }
    }
    return crack;
}

} // namespace kerf
