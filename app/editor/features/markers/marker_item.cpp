#include "marker_item.h"

#include "canvas/body_painter.h"
#include "canvas/view.h"
#include "images/image_store.h"
#include "images/picture.h"
#include "theme/theme.h"

#include <QPainter>
#include <QPixmapCache>

namespace kerf {
namespace {

// In pixels.
constexpr double smallestMarkerImage = 6;
constexpr double classIconSide = 24;
constexpr int ringReach = 22;

bool isShowable(const std::shared_ptr<const Picture>& picture)
{
    return picture && picture->state() == Picture::State::Ready;
}

void strokeRing(QPainter& painter, const QColor& ink, double width, const QColor& plate, const QColor& fill)
{
    QPainterPath arrow({6.5, 0});
    arrow.lineTo(19, 0);
    arrow.addPolygon(QPolygonF({{15, -4}, {19, 0}, {15, 4}}));
    arrow.addEllipse({}, 6.5, 6.5);
    // The halo keeps it readable over any body or image.
    painter.strokePath(arrow, QPen(plate, 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill.isValid() ? fill : plate);
    painter.drawEllipse(QPointF(), 6.5, 6.5);
    painter.strokePath(arrow, QPen(ink, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(ink);
    if (!fill.isValid())
        painter.drawEllipse(QPointF(), 2.5, 2.5);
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

// Stroking the ring takes far longer than copying a picture of it, and a level may have thousands.
void MarkerItem::drawRing(QPainter& painter, const PaintStyle& style) const
{
    const QTransform frame = painter.worldTransform();
    const int degrees = qRound(-QLineF({}, {frame.m11(), frame.m12()}).angle());
    const double ratio = painter.device()->devicePixelRatioF();
    const QColor ink = style.selected ? style.colors.accent : style.colors.ink;
    const QString key = QString::asprintf("marker %d %g %d %x %x %x", degrees, ratio, style.selected, ink.rgba(),
                                          style.colors.plate.rgba(), m_color.isValid() ? m_color.rgba() : 0);
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        picture = QPixmap(QSize(2 * ringReach, 2 * ringReach) * ratio);
        picture.setDevicePixelRatio(ratio);
        picture.fill(Qt::transparent);
        QPainter into(&picture);
        into.setRenderHint(QPainter::Antialiasing);
        into.translate(ringReach, ringReach);
        into.rotate(degrees);
        strokeRing(into, ink, style.selected ? 2 : 1.4, style.colors.plate, m_color);
        into.end();
        QPixmapCache::insert(key, picture);
    }
    painter.setWorldTransform({});
    painter.drawPixmap(QPointF(frame.dx() - ringReach, frame.dy() - ringReach), picture);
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
