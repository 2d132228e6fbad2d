#include "canvas/area_item.h"

#include "canvas/body_item.h"
#include "canvas/view.h"
#include "theme/theme.h"

#include <kerf/level/areas.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/classes.h>

#include <QPainter>

namespace kerf {
namespace {

// In pixels.
constexpr double arrowSize = 4.5;
constexpr double shortestArrowedEdge = 28;
constexpr double longestDashedArea = 20'000;

void drawRoute(QPainter& painter, const QPolygonF& points, double scale)
{
    painter.drawPolyline(points);
    for (qsizetype i = 1; i < points.size(); ++i) {
        const Vec2 from = toVec2(points[i - 1]);
        const Vec2 along = toVec2(points[i]) - from;
        if (length(along) * scale < shortestArrowedEdge)
            continue;
        const Vec2 step = along * (arrowSize / scale / length(along));
        const Vec2 tip = from + along / 2 + step;
        painter.drawPolyline(
            toPolygon({tip - step * 1.5 + leftNormal(step), tip, tip - step * 1.5 - leftNormal(step)}));
    }
    if (!points.isEmpty())
        painter.drawEllipse(points.front(), 3 / scale, 3 / scale);
}

} // namespace

QColor areaColor(const QColor& own, const Colors& colors)
{
    return own.isValid() ? own : colors.left;
}

bool AreaItem::suits(const Body& body)
{
    const auto isPlain = [](const Shape& shape) { return shape.material.name.empty(); };
    return isPath(body) ||
           (isArea(body) && !body.texture && !body.breakable && std::ranges::all_of(body.shapes, isPlain));
}

AreaItem::AreaItem(const Level& level, const std::shared_ptr<const Body>& body)
    : ObjectItem(body, localBounds(*body), body->pose), m_body(*body),
      m_color(storedColor(findClass(level, body->className).value_or(ListedClass()).color))
{
    if (!m_color.isValid())
        m_color = storedColor(body->shapes.front().material.color);
    m_area.setFillRule(Qt::WindingFill);
    for (const Shape& shape : body->shapes) {
        if (const Chain* chain = shape.chain()) {
            QPolygonF& line = m_lines.emplace_back(toPolygon(chain->points));
            if (chain->loop && !chain->points.empty())
                line.append(toPoint(chain->points.front()));
        } else if (const Circle* circle = shape.circle()) {
            m_area.addEllipse(toPoint(circle->center), circle->radius, circle->radius);
        } else {
            m_area.addPath(toPath(*shape.polygon()));
        }
    }
}

void AreaItem::draw(QPainter& painter, const PaintStyle& style) const
{
    const QColor color = areaColor(m_color, style.colors);
    QPen pen(color, painter.device()->devicePixelRatioF() * (style.selected ? 2.5 : 1.5), Qt::SolidLine, Qt::FlatCap,
             Qt::RoundJoin);
    pen.setCosmetic(true);
    painter.setPen(pen);
    painter.setBrush(color);
    for (const QPolygonF& line : m_lines)
        drawRoute(painter, line, style.scale);
    if (!style.selected && length(toBox(boundingRect()).size()) * style.scale < longestDashedArea)
        pen.setStyle(Qt::DashLine);
    painter.setPen(pen);
    painter.setBrush(withAlpha(color, style.selected ? 0.24 : 0.14));
    painter.drawPath(m_area);
}

bool AreaItem::isHit(Vec2 point, double reach) const
{
    return kerf::isHit(m_body, point, reach);
}

bool AreaItem::touches(const Box& box) const
{
    return kerf::touches(m_body, box);
}

} // namespace kerf
