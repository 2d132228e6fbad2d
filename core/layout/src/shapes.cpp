#include <kerf/layout/shapes.h>

#include <kerf/geometry/circle.h>
#include <kerf/geometry/measure.h>

#include <utility>

namespace kerf {

const Surface& surfaceOf(const LayoutBody& body, ShapeRef shape)
{
    if (shape.kind == ShapeRef::Kind::Circle)
        return body.circles[shape.index];
    if (shape.kind == ShapeRef::Kind::Chain)
        return body.chains[shape.index];
    return (shape.kind == ShapeRef::Kind::Piece ? body.pieces : body.intact)[shape.index];
}

Surface& surfaceOf(LayoutBody& body, ShapeRef shape)
{
    return const_cast<Surface&>(surfaceOf(std::as_const(body), shape));
}

double gapTo(const Polygon& polygon, Vec2 point)
{
    return contains(polygon, point) ? 0 : distanceToBorder(polygon, point);
}

std::optional<NearestShape> nearestShape(const LayoutBody& body, Vec2 point)
{
    std::optional<NearestShape> nearest;
    const auto consider = [&](ShapeRef::Kind kind, size_t index, double gap) {
        if (!nearest || gap < nearest->gap)
            nearest = {{kind, static_cast<int>(index)}, gap};
    };
    for (size_t index = 0; index < body.pieces.size(); ++index)
        consider(ShapeRef::Kind::Piece, index, gapTo(body.pieces[index].polygon, point));
    for (size_t index = 0; index < body.circles.size(); ++index) {
        const Circle& circle = body.circles[index];
        consider(ShapeRef::Kind::Circle, index, std::max(distance(circle.center, point) - circle.radius, 0.0));
    }
    return nearest;
}

double solidArea(const LayoutBody& body)
{
    double total = 0;
    for (const LayoutPiece& piece : body.pieces)
        total += area(piece.polygon);
    for (const Circle& circle : body.circles)
        total += circleMass(circle.center, circle.radius, 1).mass;
    return total;
}

} // namespace kerf
