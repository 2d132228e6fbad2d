#pragma once

#include "canvas/object_item.h"

#include <QColor>
#include <QPainterPath>

namespace kerf {

struct Body;
struct Colors;
struct Level;

/// Shows an area as a tinted, dashed outline, and a path as a line with arrows, in the color of its class.
class AreaItem : public ObjectItem {
public:
    /// An area that has a texture, a named material or pieces looks like any other body.
    static bool suits(const Body& body);

    AreaItem(const Level& level, const std::shared_ptr<const Body>& body);

    void draw(QPainter& painter, const PaintStyle& style) const override;
    bool isHit(Vec2 point, double reach) const override;
    bool touches(const Box& box) const override;
    int depth() const override { return m_lines.empty() ? 0 : 1; }

private:
    const Body& m_body;
    QColor m_color;
    QPainterPath m_area;
    std::vector<QPolygonF> m_lines;
};

/// `own`, or the color for areas and paths that have none.
QColor areaColor(const QColor& own, const Colors& colors);

} // namespace kerf
