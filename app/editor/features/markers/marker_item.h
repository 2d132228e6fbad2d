#pragma once

#include "canvas/object_item.h"

#include <kerf/level/level.h>

namespace kerf {

class ImageStore;
class Picture;

/// A ring with an arrow along the marker's x axis, over its image if it has one.
class MarkerItem : public ObjectItem {
public:
    MarkerItem(const std::shared_ptr<const Marker>& marker, ImageStore& images, double pixelsPerMeter);

    void draw(QPainter& painter, const PaintStyle& style) const override;
    bool isHit(Vec2 point, double reach) const override;
    int depth() const override { return 5; }

    /// Whether the image has loaded or changed its size since the item was made.
    bool isOutdated() const;

private:
    std::shared_ptr<const Picture> m_picture;
    QSize m_pixels;
    Sprite m_sprite;
};

} // namespace kerf
