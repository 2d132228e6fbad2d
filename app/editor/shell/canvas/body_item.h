#pragma once

#include "canvas/body_painter.h"
#include "canvas/object_item.h"

#include <functional>

namespace kerf {

/// Makes a body's painter. Textures replace the plain one.
using BodyPainterFactory = std::function<BodyPainter(const Level&, const Body&)>;

class BodyItem : public ObjectItem {
public:
    BodyItem(const std::shared_ptr<const Body>& body, BodyPainter painter);

    /// For a body that looks as before in its own frame.
    void move(const std::shared_ptr<const Body>& body);
    bool dependsOnAngle() const { return m_painter.dependsOnAngle(); }
    void restyle(const std::shared_ptr<const Body>& body, BodyPainter painter);

    void draw(QPainter& painter, const PaintStyle& style) const override;
    bool isHit(Vec2 point, double reach) const override;
    bool touches(const Box& box) const override;

private:
    const Body& body() const;

    BodyPainter m_painter;
    Box m_localBounds;
};

/// Whether the point of the world is in the body, or within `reach` of it.
bool isHit(const Body& body, Vec2 point, double reach);

/// Whether any of the body is in the box.
bool touches(const Body& body, const Box& box);

} // namespace kerf
