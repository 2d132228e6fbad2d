#include "marker_item.h"

#include "canvas/body_painter.h"
#include "canvas/view.h"
#include "images/image_store.h"
#include "images/picture.h"
#include "theme/theme.h"

#include <QPainter>

namespace kerf {

MarkerItem::MarkerItem(const std::shared_ptr<const Marker>& marker, ImageStore& images, double pixelsPerMeter)
    : ObjectItem(marker, {})
{
    m_sprite.size = {};
    if (!marker->image.empty()) {
        m_picture = images.find(marker->image);
        m_pixels = m_picture->size();
        m_sprite.size =
            m_pixels.isEmpty() ? Vec2{1, 1} : toVec2(QPointF(m_pixels.width(), m_pixels.height())) / pixelsPerMeter;
    }
    setObject(marker, {m_sprite.size / -2, m_sprite.size / 2}, marker->pose);
}

void MarkerItem::draw(QPainter& painter, const PaintStyle& style) const
{
    if (m_picture)
        drawSprite(painter, *m_picture, m_sprite, style.colors);
    const QTransform frame = painter.worldTransform();
    painter.scale(1 / style.scale, 1 / style.scale);
    QPainterPath arrow({6.5, 0});
    arrow.lineTo(19, 0);
    arrow.addPolygon(QPolygonF({{15, -4}, {19, 0}, {15, 4}}));
    arrow.addEllipse({}, 6.5, 6.5);
    const QColor ink = style.selected ? style.colors.accent : style.colors.ink;
    // The halo keeps it readable over any body or image.
    painter.strokePath(arrow, QPen(style.colors.plate, 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setPen(Qt::NoPen);
    painter.setBrush(style.colors.plate);
    painter.drawEllipse(QPointF(), 6.5, 6.5);
    painter.strokePath(arrow, QPen(ink, style.selected ? 2 : 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(ink);
    painter.drawEllipse(QPointF(), 2.5, 2.5);
    painter.setWorldTransform(frame);
}

bool MarkerItem::isHit(Vec2 point, double reach) const
{
    const Vec2 local = pose().toLocal(point);
    return length(local) <= reach * 1.5 || distance(Segment{{}, {reach * 2.5, 0}}, local) <= reach * 0.7 ||
           (m_picture && boundingRect().contains(toPoint(local)));
}

bool MarkerItem::isOutdated() const
{
    return m_picture && m_picture->size() != m_pixels;
}

} // namespace kerf
