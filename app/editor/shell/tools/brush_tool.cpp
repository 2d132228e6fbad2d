#include "tools/brush_tool.h"

#include "controls/number_field.h"
#include "shell.h"
#include "tools/editing.h"

#include <kerf/level/edit/brush.h>
#include <kerf/level/edit/extent.h>

#include <QKeyEvent>
#include <QLabel>
#include <QPainter>

#include <utility>

namespace kerf {

BrushTool::BrushTool(Context& context, QString id) : Tool(context), m_id(std::move(id))
{
    setCursor(Qt::CrossCursor);
}

QWidget* BrushTool::createOptions()
{
    m_radius = new NumberField(m_id + ".radius", tr("The brush's radius"), {0.05, 1000}, " m");
    m_radius->setSingleStep(0.1);
    m_radius->showValue(0.5);
    auto* label = new QLabel(tr("Radius"));
    label->setBuddy(m_radius);
    return typedOptionsRow(context(), ownOptions() + QList<QWidget*>{label, m_radius});
}

void BrushTool::cancel()
{
    m_stroke.clear();
}

void BrushTool::pointerPressed(const PointerEvent& event)
{
    cancel();
    if (event.button != Qt::LeftButton)
        return;
    m_isRectangle = event.modifiers.testFlag(Qt::ShiftModifier);
    if (m_isRectangle)
        m_stroke.assign(2, snappedPoint(context(), {event.world, event.modifiers & ~Qt::ShiftModifier}));
    else
        m_stroke = {roundedForZoom(context(), event.world)};
}

void BrushTool::extendStroke(const PointerEvent& event, double leastStep)
{
    if (m_isRectangle)
        m_stroke.back() = snappedPoint(context(), {event.world, event.modifiers & ~Qt::ShiftModifier});
    else if (distance(m_stroke.back(), event.world) > std::max(leastStep, event.reach / 2))
        m_stroke.push_back(roundedForZoom(context(), event.world));
}

void BrushTool::pointerMoved(const PointerEvent& event)
{
    m_pointer = event.world;
    // Finer steps would only add vertices.
    if (!m_stroke.empty())
        extendStroke(event, m_radius->value() / 2);
    updateOverlay();
}

void BrushTool::pointerReleased(const PointerEvent& event)
{
    if (event.button != Qt::LeftButton || m_stroke.empty())
        return;
    extendStroke(event, 0);
    const std::vector<Vec2> stroke = std::exchange(m_stroke, {});
    const double radius = m_isRectangle ? 0 : m_radius->value();
    const Box reach = bounds(stroke).grown(radius);
    if (reach.size().x * reach.size().y == 0)
        return;
    const std::vector<Id> objects = context().scene.objectsIn(reach);
    const Effect chosen = effect();
    context().document.longEdit(chosen.undoText, [&](Level& level, const Progress& progress) {
        chosen.edit(level, objects, radius > 0 ? brushStroke(stroke, radius) : std::vector{Polygon{cornersOf(reach)}},
                    progress);
    });
}

void BrushTool::pointerLeft()
{
    m_pointer.reset();
    updateOverlay();
}

bool BrushTool::keyPressed(const QKeyEvent& event)
{
    if (event.key() == Qt::Key_BracketLeft || event.key() == Qt::Key_BracketRight) {
        const double radius = m_radius->value() * (event.key() == Qt::Key_BracketLeft ? 0.8 : 1.25);
        m_radius->setValue(std::round(radius * 100) / 100);
        return true;
    }
    return event.key() == Qt::Key_Escape && !std::exchange(m_stroke, {}).empty();
}

void BrushTool::paintOverlay(QPainter& painter, const View& view)
{
    // Wider than any screen, which is all that Qt draws in good time.
    constexpr double widestBrush = 4000;
    const QColor color = brushColor();
    const double radius = std::min(m_radius->value() * view.scale, widestBrush);
    painter.setPen(QPen(color, 1.5));
    if (!m_stroke.empty() && m_isRectangle) {
        painter.setBrush(withAlpha(color, 0.3));
        painter.drawRect(view.transform().mapRect(toRect(bounds(m_stroke))) & view.rect().adjusted(-4, -4, 4, 4));
        return;
    }
    if (m_pointer)
        painter.drawEllipse(view.toScreen(*m_pointer), radius, radius);
    if (m_stroke.empty())
        return;
    QPainterPath path;
    path.addPolygon(view.toScreen(m_stroke));
    // A path without length would have no ends to round.
    path.lineTo(path.currentPosition() + QPointF(0.01, 0));
    painter.strokePath(path, QPen(withAlpha(color, 0.3), 2 * radius, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

} // namespace kerf
