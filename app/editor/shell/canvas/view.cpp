#include "canvas/view.h"

namespace kerf {

QPointF View::toScreen(Vec2 world) const
{
    return {size.width() / 2 + (world.x - center.x) * scale, size.height() / 2 - (world.y - center.y) * scale};
}

QPolygonF View::toScreen(const Ring& world) const
{
    return transform().map(toPolygon(world));
}

Vec2 View::toWorld(QPointF screen) const
{
    return center + Vec2{screen.x() - size.width() / 2, size.height() / 2 - screen.y()} / scale;
}

Box View::toWorld(const QRectF& screen) const
{
    const QRectF upright = screen.normalized();
    return {toWorld(upright.bottomLeft()), toWorld(upright.topRight())};
}

QTransform View::transform(const Pose& pose) const
{
    const QPointF origin = toScreen(pose.position);
    const Vec2 along = rotated({scale, 0}, pose.angle);
    return {along.x, -along.y, -along.y, -along.x, origin.x(), origin.y()};
}

QRectF toRect(const Box& box)
{
    return box.isEmpty() ? QRectF() : QRectF(toPoint(box.min), toPoint(box.max));
}

Box toBox(const QRectF& rect)
{
    return {toVec2(rect.topLeft()), toVec2(rect.bottomRight())};
}

QPolygonF toPolygon(const Ring& ring)
{
    QPolygonF points(static_cast<qsizetype>(ring.size()));
    std::transform(ring.begin(), ring.end(), points.data(), toPoint);
    return points;
}

QPainterPath toPath(const Polygon& polygon)
{
    QPainterPath path;
    forEachRing(polygon, [&](const Ring& ring) {
        path.addPolygon(toPolygon(ring));
        path.closeSubpath();
    });
    return path;
}

QTransform toTransform(const Pose& pose)
{
    const Vec2 along = rotated({1, 0}, pose.angle);
    return {along.x, along.y, -along.y, along.x, pose.position.x, pose.position.y};
}

View viewAround(const Box& box, QSizeF size, double margin)
{
    constexpr double smallestExtent = 1e-4;
    const double across = std::max(size.width() - 2 * margin, 1.0) / std::max(box.size().x, smallestExtent);
    const double down = std::max(size.height() - 2 * margin, 1.0) / std::max(box.size().y, smallestExtent);
    return {box.center(), std::min(across, down), size};
}

} // namespace kerf
