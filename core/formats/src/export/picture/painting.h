#pragma once

#include "export/picture/image_files.h"

#include <kerf/runtime/layout.h>

#include <QPainter>
#include <QPainterPath>

// Nothing here needs a display or a font.

namespace kerf {

inline QPointF pointOf(Vec2 point)
{
    return {point.x, point.y};
}

QPolygonF polygonOf(const Ring& points);
QPainterPath pathOf(const Polygon& polygon);
QPainterPath pathOf(const Circle& circle);
QTransform transformOf(const Pose& pose);
/// From the pixels of an image to the frame in which it has this pose and size.
QTransform placementOf(QSize image, const Pose& pose, Vec2 size);

/// Transparent. Throws std::bad_alloc if there is no room for it.
QImage blankImage(QSize size, QImage::Format format = QImage::Format_ARGB32_Premultiplied);

/// Fills `area`, which is the shape or more, with the texture, which may be null. If that does not cover the shape,
/// the rest gets the plain color. Both are in the body's frame.
void paintSurface(QPainter& painter, const QPainterPath& shape, const QPainterPath& area, const Texture* texture,
                  const QColor& plain, ImageFiles& images);

/// The painter maps the body's frame to pixels.
void paintStrips(QPainter& painter, const std::vector<Strip>& strips, ImageFiles& images);

/// `toPixels` maps the frame in which the sprite has its pose.
void paintSprite(QPainter& painter, const Sprite& sprite, const QTransform& toPixels, ImageFiles& images);

/// Strokes for digits, P and Q, ten pixels high around the origin.
QPainterPath labelPath(const std::string& text);

} // namespace kerf
