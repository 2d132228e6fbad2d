#pragma once

#include <kerf/runtime/layout.h>

namespace kerf {

/// One of a body's shapes.
struct ShapeRef {
    enum class Kind { Piece, Intact, Circle, Chain };

    Kind kind = Kind::Piece;
    int index = 0;

    bool operator==(const ShapeRef&) const = default;
};

const Surface& surfaceOf(const LayoutBody& body, ShapeRef shape);
Surface& surfaceOf(LayoutBody& body, ShapeRef shape);

/// Zero inside the polygon.
double gapTo(const Polygon& polygon, Vec2 point);

/// Of the pieces and circles.
double solidArea(const LayoutBody& body);

/// Whether Box2D gets the fixtures of its `intact` shapes rather than of its pieces.
inline bool isIntact(const LayoutBody& body)
{
    return body.toughness && !body.intact.empty();
}

/// Whether an impact could do anything to it.
inline bool canBreak(const LayoutBody& body)
{
    return body.toughness && !body.bonds.empty();
}

} // namespace kerf
