#include "canvas/backdrop.h"

#include "canvas/object_item.h"

#include <QElapsedTimer>
#include <QPainter>

namespace kerf {
namespace {

constexpr int mostStaleAreas = 6;
constexpr int frameMilliseconds = 16;
constexpr int zoomPauseMilliseconds = 120;
// Beyond this, the old picture is too blurred or covers too little.
constexpr double mostStretch = 2;

bool isWhole(QPointF pixels)
{
    return (pixels - pixels.toPoint()).manhattanLength() < 1e-3;
}

} // namespace

Backdrop::Backdrop(const std::function<void()>& onZoomEnd)
{
    m_zoomEnd.setSingleShot(true);
    m_zoomEnd.setInterval(zoomPauseMilliseconds);
    m_zoomEnd.callOnTimeout(onZoomEnd);
}

std::optional<QRectF> Backdrop::stretchedPlace(const View& view) const
{
    const double stretch = std::max(view.scale / m_view.scale, m_view.scale / view.scale);
    if (!m_zoomEnd.isActive() || !m_isSlow || m_picture.isNull() || stretch == 1 || stretch > mostStretch)
        return std::nullopt;
    return view.transform().mapRect(toRect(m_view.visible()));
}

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
    QElapsedTimer clock;
    clock.start();
    const bool isAllNew = !scrollTo(view, pixelRatio);
    if (isAllNew) {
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
    if (isAllNew)
        m_isSlow = clock.hasExpired(frameMilliseconds);
    return m_picture;
}

} // namespace kerf
