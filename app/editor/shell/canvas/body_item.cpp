#include "canvas/body_item.h"

#include "canvas/view.h"
#include "theme/theme.h"

#include <kerf/level/body_geometry.h>

#include <QPainter>

namespace kerf {
namespace {

/// A body without shapes is a point at its origin.
Box boundsOrOrigin(const Body& body)
{
    const Box box = localBounds(body);
    return box.isEmpty() ? Box{{}, {}} : box;
}

std::vector<Segment> borderOf(const Solid& solid)
{
    if (solid.polygon)
        return edgesOf(*solid.polygon);
    const Chain& chain = *solid.shape->chain();
    return chain.loop ? edgesOf({chain.points}) : segmentsOf(chain.points);
}

} // namespace

BodyItem::BodyItem(const std::shared_ptr<const Body>& body, BodyPainter painter) : ObjectItem(body, {})
{
    restyle(body, std::move(painter));
}

void BodyItem::move(const std::shared_ptr<const Body>& body)
{
    setObject(body, m_localBounds, body->pose);
}

void BodyItem::restyle(const std::shared_ptr<const Body>& body, BodyPainter painter)
{
    m_painter = std::move(painter);
    m_localBounds = boundsOrOrigin(*body);
    if (const QRectF art = m_painter.artBounds(); !art.isEmpty())
        m_localBounds.add(toBox(art));
    move(body);
}

const Body& BodyItem::body() const
{
    return static_cast<const Body&>(object());
}

void BodyItem::draw(QPainter& painter, const PaintStyle& style) const
{
    m_painter.paint(painter, style);
    if (body().shapes.empty()) {
        const double arm = 5 / style.scale;
        painter.setPen(QPen(style.selected ? style.colors.accent : style.colors.faintInk, 1.5 / style.scale));
        painter.drawLines({QLineF(-arm, 0, arm, 0), QLineF(0, -arm, 0, arm)});
    }
}

bool BodyItem::isHit(Vec2 point, double reach) const
{
    return m_localBounds.grown(reach).contains(pose().toLocal(point)) && kerf::isHit(body(), point, reach);
}

bool BodyItem::touches(const Box& box) const
{
    const Box own = toBox(sceneBoundingRect());
    return (box.contains(own.min) && box.contains(own.max)) || kerf::touches(body(), box);
}

bool isHit(const Body& body, Vec2 point, double reach)
{
    const Vec2 local = body.pose.toLocal(point);
    for (const Solid& solid : solidsOf(body)) {
        if (const Circle* circle = solid.shape->circle(); circle && !solid.polygon) {
            if (distance(circle->center, local) <= circle->radius + reach)
                return true;
            continue;
        }
        if (solid.polygon && contains(*solid.polygon, local))
            return true;
        for (const Segment& edge : borderOf(solid)) {
            if (distance(edge, local) <= reach)
                return true;
        }
    }
    return body.shapes.empty() && length(local) <= reach;
}

bool touches(const Body& body, const Box& box)
{
    for (const Solid& solid : solidsOf(body)) {
        if (const Circle* circle = solid.shape->circle(); circle && !solid.polygon) {
            const Vec2 center = body.pose.toWorld(circle->center);
            const Vec2 nearest{std::clamp(center.x, box.min.x, box.max.x), std::clamp(center.y, box.min.y, box.max.y)};
            if (distance(center, nearest) <= circle->radius)
                return true;
            continue;
        }
        for (const Segment& edge : borderOf(solid)) {
            if (meets({body.pose.toWorld(edge.from), body.pose.toWorld(edge.to)}, box, 0))
                return true;
        }
    }
    return isHit(body, box.center(), 0);
}

} // namespace kerf
