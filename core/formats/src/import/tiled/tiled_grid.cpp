#include "import/tiled/tiled_grid.h"

#include <kerf/cutting/repair.h>
#include <kerf/geometry/measure.h>

namespace kerf {

// On an isometric map objects are stored along the grid's axes, where a cell is one tile's height each way.
Vec2 TiledGrid::projected(Vec2 offset) const
{
    if (!isIsometric())
        return offset;
    return {(offset.x - offset.y) * tileSize.x / tileSize.y / 2, (offset.x + offset.y) / 2};
}

Vec2 TiledGrid::placeOf(Vec2 position) const
{
    return projected(position) + Vec2{isIsometric() ? rows * tileSize.x / 2 : 0, 0};
}

Vec2 TiledGrid::cornerOf(std::int64_t column, std::int64_t row) const
{
    const Vec2 cell{static_cast<double>(column), static_cast<double>(row)};
    if (isIsometric())
        return placeOf(cell * tileSize.y) + Vec2{-tileSize.x / 2, tileSize.y};
    if (!isStaggered())
        return {cell.x * tileSize.x, (cell.y + 1) * tileSize.y};

    // Tiled reckons these in whole pixels.
    const double hex = orientation == "hexagonal" ? hexSide : 0;
    const Vec2 side = staggersX ? Vec2{hex, 0} : Vec2{0, hex};
    const Vec2 slope{std::trunc((tileSize.x - side.x) / 2), std::trunc((tileSize.y - side.y) / 2)};
    const Vec2 step = slope + side;
    const double shift = ((staggersX ? column : row) % 2 == 0) == staggersEven ? 1 : 0;
    const Vec2 top = staggersX ? Vec2{cell.x * step.x, (2 * cell.y + shift) * step.y}
                               : Vec2{(2 * cell.x + shift) * step.x, cell.y * step.y};
    return top + Vec2{0, step.y + slope.y};
}

QTransform TilePose::transform(Vec2 tileSize) const
{
    return QTransform()
        .translate(center.x, center.y)
        .rotate(rotation)
        .scale(scale.x, scale.y)
        .translate(-tileSize.x / 2, -tileSize.y / 2);
}

Vec2 mapped(const QTransform& transform, Vec2 point)
{
    const QPointF result = transform.map(QPointF(point.x, point.y));
    return {result.x(), result.y()};
}

Polygon mapped(const QTransform& transform, Polygon polygon)
{
    forEachRing(polygon, [&](Ring& ring) {
        for (Vec2& point : ring)
            point = mapped(transform, point);
    });
    return tidied(std::move(polygon));
}

} // namespace kerf
