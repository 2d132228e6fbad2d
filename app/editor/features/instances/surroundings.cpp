#include "surroundings.h"

#include "canvas/view.h"
#include "shell.h"

#include <QPainter>

namespace kerf {
namespace {

constexpr double opacityOfHost = 0.3;

QImage clearLayer(QSizeF size, const QPainter& target)
{
    const double ratio = target.device()->devicePixelRatioF();
    QImage layer((size * ratio).toSize(), QImage::Format_ARGB32_Premultiplied);
    layer.setDevicePixelRatio(ratio);
    layer.fill(Qt::transparent);
    return layer;
}

} // namespace

Surroundings::Surroundings(Context& source, Context& host, Id instance, const Surroundings* outer)
    : m_source(source), m_host(host), m_instance(std::move(instance)), m_outer(outer)
{
}

std::optional<QTransform> Surroundings::toHost() const
{
    const auto instance = m_host.document.level().instances.find(m_instance);
    if (!instance)
        return std::nullopt;
    const double scale = instance->scale;
    return QTransform::fromScale(instance->mirrored ? -scale : scale, scale) * toTransform(instance->pose);
}

void Surroundings::paintOverlay(QPainter& painter, const View& view)
{
    const QRectF area = painter.hasClipping() ? painter.clipBoundingRect() & view.rect() : view.rect();
    QImage layer = clearLayer(view.size, painter);
    QPainter into(&layer);
    into.setRenderHints(painter.renderHints());
    into.setClipRect(area);
    paintHost(into, view, area);
    // The source is on the canvas already, and must stay in front.
    into.setCompositionMode(QPainter::CompositionMode_DestinationOut);
    m_source.scene.paintItems(into, view, area);
    into.end();
    painter.setOpacity(opacityOfHost);
    painter.drawImage(QPointF(), layer);
}

// A scene paints only upright, so it goes through a picture.
void Surroundings::paintHost(QPainter& painter, const View& view, const QRectF& area) const
{
    const std::optional<QTransform> transform = toHost();
    if (!transform)
        return;
    const Box seen = toBox(transform->mapRect(toRect(view.toWorld(area.adjusted(-2, -2, 2, 2)))));
    const double scale = view.scale / std::sqrt(std::abs(transform->determinant()));
    const View hostView{seen.center(), scale, {std::ceil(seen.size().x * scale), std::ceil(seen.size().y * scale)}};
    QImage picture = clearLayer(hostView.size, painter);
    QPainter into(&picture);
    into.setRenderHints(painter.renderHints());
    if (m_outer)
        m_outer->paintHost(into, hostView, hostView.rect());
    m_host.scene.paintItems(into, hostView, hostView.rect());
    into.end();
    painter.save();
    painter.setWorldTransform(hostView.transform().inverted() * transform->inverted() * view.transform());
    painter.drawImage(QPointF(), picture);
    painter.restore();
}

} // namespace kerf
