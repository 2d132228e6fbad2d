#pragma once

#include <kerf/geometry/measure.h>

#include <QPainterPath>
#include <QPolygonF>
#include <QTransform>

namespace kerf {

/// How the world (meters, y up) maps to the canvas (pixels, y down).
struct View {
    Vec2 center;
    double scale = 32; ///< Pixels per meter.
    QSizeF size;

    QPointF toScreen(Vec2 world) const;
    QPolygonF toScreen(const Ring& world) const;
    Vec2 toWorld(QPointF screen) const;
    Box toWorld(const QRectF& screen) const;
    double toMeters(double pixels) const { return pixels / scale; }
    QRectF rect() const { return {{}, size}; }
    Box visible() const { return toWorld(rect()); }
    /// From the world, or from a body's frame, to the screen.
    QTransform transform(const Pose& pose = {}) const;
};

/// Shows all of the box, with `margin` pixels round it.
View viewAround(const Box& box, QSizeF size, double margin);

// These keep the coordinates as they are.

inline QPointF toPoint(Vec2 point)
{
    return {point.x, point.y};
}

inline Vec2 toVec2(QPointF point)
{
    return {point.x(), point.y()};
}

QRectF toRect(const Box& box);
Box toBox(const QRectF& rect);
QPolygonF toPolygon(const Ring& ring);
QPainterPath toPath(const Polygon& polygon);
QTransform toTransform(const Pose& pose);

} // namespace kerf
