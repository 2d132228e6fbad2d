#include "marker_item.h"

#include "canvas/body_painter.h"
#include "canvas/view.h"
#include "images/image_store.h"
#include "images/picture.h"
#include "theme/theme.h"

#include <QPainter>

namespace kerf {
namespace {

// In pixels.
constexpr double smallestMarkerImage = 6;
constexpr double classIconSide = 24;

bool isShowable(const std::shared_ptr<const Picture>& picture)
{
    return picture && picture->state() == Picture::State::Ready;
}

} // namespace

MarkerItem::MarkerItem(const std::shared_ptr<const Marker>& marker, ImageStore& images, double pixelsPerMeter,
                       const std::optional<ObjectClass>& objectClass)
    : ObjectItem(marker, {})
{
    if (objectClass) {
        m_icon = objectClass->icon.empty() ? nullptr : images.find(objectClass->icon);
        m_color = storedColor(objectClass->color);
    }
    m_sprite.size = {};
    if (!marker->image.empty()) {
        m_picture = images.find(marker->image);
        m_pixels = m_picture->size();
        m_sprite.size =
            m_pixels.isEmpty() ? Vec2{1, 1} : toVec2(QPointF(m_pixels.width(), m_pixels.height())) / pixelsPerMeter;
    }
    setObject(marker, {m_sprite.size / -2, m_sprite.size / 2}, marker->pose);
}

bool MarkerItem::showsImage(double scale) const
{
    return isShowable(m_picture) && std::max(m_sprite.size.x, m_sprite.size.y) * scale >= smallestMarkerImage;
}

void MarkerItem::draw(QPainter& painter, const PaintStyle& style) const
{
    if (m_picture)
        drawSprite(painter, *m_picture, m_sprite, style.colors);
    if (showsImage(style.scale)) {
        painter.setPen(QPen(style.colors.accent, 2 / style.scale, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
        painter.setBrush(Qt::NoBrush);
        if (style.selected)
            painter.drawRect(toRect(toBox(boundingRect()).grown(2 / style.scale)));
        return;
    }
    const QTransform frame = painter.worldTransform();
    painter.scale(1 / style.scale, 1 / style.scale);
    if (isShowable(m_icon))
        drawIcon(painter, style);
    else
        drawRing(painter, style);
    painter.setWorldTransform(frame);
}

// These two paint in pixels.
void MarkerItem::drawIcon(QPainter& painter, const PaintStyle& style) const
{
    const QColor own = m_color.isValid() ? m_color : style.colors.faintInk;
    const double half = classIconSide / 2 + 3;
    painter.setPen(QPen(style.selected ? style.colors.accent : own, style.selected ? 2.5 : 1.5));
    painter.setBrush(style.colors.plate);
    painter.drawRoundedRect(QRectF(-half, -half, 2 * half, 2 * half), 5, 5);
    const QSizeF size = QSizeF(m_icon->size()).scaled(classIconSide, classIconSide, Qt::KeepAspectRatio);
    drawSprite(painter, *m_icon, {.size = {size.width(), size.height()}}, style.colors);
}

void MarkerItem::drawRing(QPainter& painter, const PaintStyle& style) const
{
    QPainterPath arrow({6.5, 0});
    arrow.lineTo(19, 0);
    arrow.addPolygon(QPolygonF({{15, -4}, {19, 0}, {15, 4}}));
    arrow.addEllipse({}, 6.5, 6.5);
    const QColor ink = style.selected ? style.colors.accent : style.colors.ink;
    // The halo keeps it readable over any body or image.
    painter.strokePath(arrow, QPen(style.colors.plate, 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_color.isValid() ? m_color : style.colors.plate);
    painter.drawEllipse(QPointF(), 6.5, 6.5);
    painter.strokePath(arrow, QPen(ink, style.selected ? 2 : 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(ink);
    if (!m_color.isValid())
        painter.drawEllipse(QPointF(), 2.5, 2.5);
}

bool MarkerItem::isHit(Vec2 point, double reach) const
{
    const Vec2 local = pose().toLocal(point);
    return length(local) <= reach * (isShowable(m_icon) ? 2.5 : 1.5) ||
           distance(Segment{{}, {reach * 2.5, 0}}, local) <= reach * 0.7 ||
           (m_picture && boundingRect().contains(toPoint(local)));
}

bool MarkerItem::isOutdated() const
{
    return m_picture && m_picture->size() != m_pixels;
}

} // namespace kerf
