#pragma once

#include "canvas/object_item.h"

#include <kerf/level/level.h>

namespace kerf {

struct Context;

/// A source as it is drawn, in its own frame. All its instances of one scale, side and seed share one.
struct SourceLook {
    /// `level` has the link to the instance's source. Only its source, scale, side, seed and angle count.
    SourceLook(Context& context, const Level& level, const Instance& form);

    std::shared_ptr<const Level> source;
    std::vector<std::unique_ptr<ObjectItem>> parts; ///< Bottom first.
    Box bounds;
    double pixelsPerMeter;       ///< The scale of the markers' images.
    bool dependsOnAngle = false; ///< Some edge art is chosen by slope, so a turned instance needs a look of its own.
};

class InstanceItem : public ObjectItem {
public:
    InstanceItem(const std::shared_ptr<const Instance>& instance, std::shared_ptr<const SourceLook> look);

    void draw(QPainter& painter, const PaintStyle& style) const override;
    bool isHit(Vec2 point, double reach) const override;
    bool touches(const Box& box) const override;

private:
    std::shared_ptr<const SourceLook> m_look;
};

} // namespace kerf
