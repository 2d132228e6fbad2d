#pragma once

#include "canvas/object_item.h"

#include <kerf/level/level.h>

#include <QColor>

namespace kerf {

class ImageStore;
class Picture;

/// The marker's image. Without one, its class's icon, or else a ring with an arrow along its x axis.
class MarkerItem : public ObjectItem {
public:
    MarkerItem(const std::shared_ptr<const Marker>& marker, ImageStore& images, double pixelsPerMeter,
               const std::optional<ObjectClass>& objectClass = {});

    void draw(QPainter& painter, const PaintStyle& style) const override;
    bool isHit(Vec2 point, double reach) const override;
    int depth() const override { return 5; }

    /// Whether the image has loaded or changed its size since the item was made.
    bool isOutdated() const;

private:
    bool showsImage(double scale) const;
    void drawIcon(QPainter& painter, const PaintStyle& style) const;
    void drawRing(QPainter& painter, const PaintStyle& style) const;

    std::shared_ptr<const Picture> m_picture;
    QSize m_pixels;
    Sprite m_sprite;
    std::shared_ptr<const Picture> m_icon;
    QColor m_color;
};

} // namespace kerf
