#include "model/body.h"

#include "model/borders.h"

#include <kerf/geometry/circle.h>

namespace kerf::fracture {
namespace {

// Box2D would make a fragment without mass weigh a kilogram, which its parent never had.
constexpr double tokenDensity = 1e-3;

std::array<Vec2, 4> cornersOfBox(const Box& box)
{
    return {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
}

Bulk sumOver(const Graph& graph, const std::vector<int>& pieces, const std::vector<int>& circles, double leastDensity)
{
    Bulk total;
    const auto add = [&](const MassProperties& shape, const Surface& surface) {
        const double density = std::max(surface.material.density, leastDensity);
        total.mass = total.mass + MassProperties{shape.mass * density, shape.center, shape.inertia * density};
        total.area += shape.mass;
    };
    for (const int piece : pieces)
        add(graph.pieces[piece].shape, *graph.pieces[piece].surface);
    for (const int number : circles) {
        const Attached<Circle>& circle = graph.circles[number];
        add(circleMass(circle.shape.center, circle.shape.radius, 1), *circle.surface);
    }
    return total;
}

} // namespace

Vec2 Body::velocityAt(Vec2 point) const
{
    return settings.linearVelocity + leftNormal(frame().turnToWorld(point - pivot())) * settings.angularVelocity;
}

Box Body::worldBox() const
{
    Box world;
    if (box.isEmpty())
        return world;
    const Frame place = frame();
    for (const Vec2 corner : cornersOfBox(box))
        world.add(place.toWorld(corner));
    return world;
}

double Body::toughnessOf(const PieceBond& bond) const
{
    const auto ofPiece = [&](int piece) { return graph->pieces[piece].surface->material.toughness; };
    return bond.strength * (toughnessByPiece ? std::min(ofPiece(bond.a), ofPiece(bond.b)) : toughness.value_or(0));
}

bool Body::canBreak(const PieceBond& bond) const
{
    const bool joinsAnchors = isFixed() && graph->pieces[bond.a].isAnchor && graph->pieces[bond.b].isAnchor;
    return bond.holds() && !bond.unbreakable && !joinsAnchors;
}

Bulk bulkOf(const Graph& graph, const std::vector<int>& pieces, const std::vector<int>& circles)
{
    return sumOver(graph, pieces, circles, 0);
}

MassProperties massOf(const Graph& graph, const std::vector<int>& pieces, const std::vector<int>& circles)
{
    const MassProperties mass = bulkOf(graph, pieces, circles).mass;
    return mass.mass > 0 ? mass : sumOver(graph, pieces, circles, tokenDensity).mass;
}

double areaOf(const Form& form)
{
    double total = 0;
    for (const int piece : form.pieces)
        total += form.graph->pieces[piece].shape.mass;
    for (const int circle : form.circles)
        total += circleMass({}, form.graph->circles[circle].shape.radius, 1).mass;
    return total;
}

Box boxOf(const Form& form)
{
    Box box;
    for (const int piece : form.pieces)
        box.add(form.graph->boxes[piece]);
    for (const int number : form.circles) {
        const Circle& circle = form.graph->circles[number].shape;
        box.add(Box{circle.center, circle.center}.grown(circle.radius));
    }
    for (const int chain : form.chains)
        box.add(bounds(form.graph->chains[chain].shape.points));
    return box;
}

std::optional<Vec2> nearestPointOn(const Body& body, Vec2 point)
{
    std::optional<Vec2> nearest;
    const auto consider = [&](const Surface& surface, Vec2 candidate) {
        if (!surface.sensor && (!nearest || distance(candidate, point) < distance(*nearest, point)))
            nearest = candidate;
    };
    for (const int number : body.pieces) {
        const Piece& piece = body.graph->pieces[number];
        if (!nearest || body.graph->boxes[number].grown(distance(*nearest, point)).contains(point))
            consider(*piece.surface, nearestPoint(piece.polygon, point));
    }
    for (const int number : body.circles) {
        const auto& [center, radius] = body.graph->circles[number].shape;
        consider(*body.graph->circles[number].surface,
                 center + unitOr(point - center, {}) * std::min(radius, distance(center, point)));
    }
    return nearest;
}

double widthOf(const Body& body, Vec2 along)
{
    constexpr size_t mostMeasured = 64;
    if (body.box.isEmpty())
        return body.guestWidth;
    const Vec2 axis = body.frame().turnToPieces(along);
    double low = unlimited;
    double high = -unlimited;
    const auto add = [&](Vec2 point, double radius = 0) {
        low = std::min(low, dot(point, axis) - radius);
        high = std::max(high, dot(point, axis) + radius);
    };
    if (body.pieces.size() > mostMeasured || !body.chains.empty()) {
        std::ranges::for_each(cornersOfBox(body.box), add);
        return high - low;
    }
    for (const int piece : body.pieces)
        std::ranges::for_each(body.graph->pieces[piece].polygon.outline, add);
    for (const int circle : body.circles)
        add(body.graph->circles[circle].shape.center, body.graph->circles[circle].shape.radius);
    return std::max(high - low, 0.0);
}

} // namespace kerf::fracture
