#include "canvas/backdrop.h"

#include "canvas/object_item.h"

#include <QPainter>

namespace kerf {
namespace {

constexpr int mostStaleAreas = 6;

bool isWhole(QPointF pixels)
{
    return (pixels - pixels.toPoint()).manhattanLength() < 1e-3;
}

} // namespace

void Backdrop::invalidate(const Box& world)
{
    const QRectF area = m_view.transform().mapRect(toRect(world.grown(m_view.toMeters(ObjectItem::margin))));
    m_stale += (area & m_view.rect()).toAlignedRect();
    if (m_stale.rectCount() > mostStaleAreas)
        m_stale = m_stale.boundingRect();
}

bool Backdrop::scrollTo(const View& view, double pixelRatio)
{
    if (m_picture.isNull() || m_picture.devicePixelRatio() != pixelRatio || view.scale != m_view.scale ||
        view.size != m_view.size)
        return false;
    const QPointF shift = view.toScreen(m_view.center) - view.rect().center();
    if (shift.manhattanLength() > view.size.width() || !isWhole(shift) || !isWhole(shift * pixelRatio))
        return false;
    const QRect all = view.rect().toRect();
    const QPoint devicePixels = (shift * pixelRatio).toPoint();
    m_picture.scroll(devicePixels.x(), devicePixels.y(), m_picture.rect());
    m_stale = (m_stale.translated(shift.toPoint()) & all) + (QRegion(all) - all.translated(shift.toPoint()));
    return true;
}

const QPixmap& Backdrop::picture(const View& view, double pixelRatio, const Paint& paint)
{
    if (!scrollTo(view, pixelRatio)) {
        m_picture = QPixmap((view.size * pixelRatio).toSize());
        m_picture.setDevicePixelRatio(pixelRatio);
        m_stale = view.rect().toRect();
    }
    m_view = view;
    for (const QRect& area : std::exchange(m_stale, {})) {
        QPainter painter(&m_picture);
        painter.setClipRect(area);
        paint(painter, area);
    }
    return m_picture;
}

} // namespace kerf
