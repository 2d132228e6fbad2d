#include "canvas/name_labels.h"

#include "canvas/canvas.h"
#include "canvas/level_scene.h"
#include "canvas/marks.h"
#include "document/document.h"
#include "theme/theme.h"
#include "window/context.h"

#include <QPainter>

#include <kerf/level/layers.h>

namespace kerf {
namespace {

constexpr int widestLabel = 220;

} // namespace

NameLabels::NameLabels(Context& context, Lister lister)
    : QObject(&context.owner), m_context(context), m_lister(std::move(lister))
{
    context.canvas.addOverlay(this);
    connect(&context.document, &Document::changed, &context.canvas, &Canvas::updateOverlays);
}

void NameLabels::paintOverlay(QPainter& painter, const View& view)
{
    const Level& level = m_context.document.level();
    const Colors& colors = m_context.theme.colors();
    const QFontMetrics metrics = painter.fontMetrics();
    LabelSpace space(view.rect());
    const std::vector<Label> labels = m_lister(level);
    for (const Label& label : labels) {
        if (const Box box = m_context.scene.boundsOf({label.object}); label.isFault && box.overlaps(view.visible()))
            space.reserve(view.transform().mapRect(toRect(box)) & view.rect());
    }
    for (const Label& label : labels) {
        const Box box = m_context.scene.boundsOf({label.object});
        if (label.text.isEmpty() || isHidden(level, *findObject(level, label.object)) || !box.overlaps(view.visible()))
            continue;
        const QString text = metrics.elidedText(label.text.simplified(), Qt::ElideMiddle, widestLabel);
        const QPointF center = view.toScreen(box.center());
        QRectF area(0, 0, metrics.horizontalAdvance(text) + 10, metrics.height() + 2);
        area.moveTopLeft(
            QPointF(center.x() - area.width() / 2, center.y() + std::max(box.size().y * view.scale / 2, 8.0) + 5)
                .toPoint());
        if (!space.take(area))
            continue;
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(colors.plate, 0.85));
        painter.drawRoundedRect(area, 4, 4);
        const QColor plain = label.isFault ? colors.error : colors.ink;
        painter.setPen(m_context.document.isSelected(label.object) && !label.isFault ? colors.accent : plain);
        painter.drawText(area, Qt::AlignCenter, text);
    }
}

} // namespace kerf
