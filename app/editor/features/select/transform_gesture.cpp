#include "transform_gesture.h"

#include "shell.h"

#include <kerf/level/edit/extent.h>

#include <QPainter>

namespace kerf {
namespace {

constexpr size_t mostLiveObjects = 500;

} // namespace

TransformGesture::TransformGesture(Context& context, QString undoText, std::vector<Id> ids)
    : m_context(context), m_undoText(std::move(undoText)), m_ids(std::move(ids))
{
    context.document.beginGesture(m_undoText);
    if (m_ids.size() > mostLiveObjects)
        drawGhost();
}

void TransformGesture::drawGhost()
{
    // Half a canvas more on each side, for what the drag brings into view.
    m_ghostView = m_context.canvas.view();
    m_ghostView.size *= 2;
    m_ghost = QImage(m_ghostView.size.toSize(), QImage::Format_ARGB32_Premultiplied);
    m_ghost.fill(Qt::transparent);
    QPainter painter(&m_ghost);
    const QColor accent = m_context.theme.colors().accent;
    painter.setPen(accent);
    painter.setBrush(withAlpha(accent, 0.25));
    const Level& level = m_context.document.level();
    Extents extents(level);
    for (const Id& id : m_ids) {
        const auto body = level.bodies.find(id);
        if (!body) {
            painter.drawPolygon(m_ghostView.toScreen(extents.pointsOf(id)));
            continue;
        }
        for (const Shape& shape : body->shapes) {
            if (const Circle* circle = shape.circle()) {
                const double radius = circle->radius * m_ghostView.scale;
                painter.drawEllipse(m_ghostView.toScreen(body->pose.toWorld(circle->center)), radius, radius);
            } else if (const Chain* chain = shape.chain()) {
                painter.drawPolyline(m_ghostView.toScreen(toWorld(chain->points, body->pose)));
            } else {
                painter.drawPolygon(m_ghostView.toScreen(toWorld(shape.polygon()->outline, body->pose)));
            }
        }
    }
}

void TransformGesture::update(const Transform& transform)
{
    if (std::exchange(m_transform, transform) != transform && m_ghost.isNull())
        m_context.document.updateGesture(
            [&](Level& level) { transformObjects(level, m_ids, transform, Finish::Draft); });
}

void TransformGesture::commit()
{
    if (m_transform.isRigid() && m_ghost.isNull()) {
        m_context.document.commitGesture();
        return;
    }
    m_context.document.longEdit(m_undoText, [&](Level& level, const Progress& progress) {
        transformObjects(level, m_ids, m_transform, Finish::Final, progress);
    });
}

void TransformGesture::paint(QPainter& painter, const View& view) const
{
    if (m_ghost.isNull())
        return;
    const Vec2 x = m_transform.ofVector({1, 0});
    const Vec2 y = m_transform.ofVector({0, 1});
    const Vec2 origin = m_transform.ofPoint({});
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setWorldTransform(m_ghostView.transform().inverted() * QTransform(x.x, x.y, y.x, y.y, origin.x, origin.y) *
                              view.transform());
    painter.drawImage(QPointF(), m_ghost);
    painter.restore();
}

} // namespace kerf
