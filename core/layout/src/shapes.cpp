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
