#include "tools/placing_tool.h"

#include "canvas/body_painter.h"
#include "canvas/object_item.h"
#include "canvas/view.h"
#include "theme/theme.h"
#include "tools/editing.h"

#include <QKeyEvent>
#include <QPainter>

#include <numbers>

namespace kerf {
namespace {

// In pixels. A shaky click must not turn what it places.
constexpr double shortestAim = 12;

} // namespace

PlacingTool::PlacingTool(Context& context) : Tool(context)
{
    setCursor(Qt::CrossCursor);
}

void PlacingTool::cancel()
{
    m_pose.reset();
    m_pressedAt.reset();
}

void PlacingTool::pointerPressed(const PointerEvent& event)
{
    if (event.button != Qt::LeftButton)
        return;
    m_pose = Pose{snappedPoint(context(), {event.world, event.modifiers})};
    m_pressedAt = event.screen;
}

void PlacingTool::pointerMoved(const PointerEvent& event)
{
    if (!m_pressedAt || !m_pose) {
        m_pose = Pose{snappedPoint(context(), {event.world, event.modifiers})};
    } else if (QLineF(*m_pressedAt, event.screen).length() < shortestAim) {
        m_pose->angle = 0;
    } else {
        const Vec2 aim = context().snap({event.world, event.modifiers, m_pose->position}) - m_pose->position;
        constexpr double degree = std::numbers::pi / 180;
        m_pose->angle = std::round(std::atan2(aim.y, aim.x) / degree) * degree;
    }
    updateOverlay();
}

void PlacingTool::pointerReleased(const PointerEvent& event)
{
    if (event.button != Qt::LeftButton || !m_pressedAt || !m_pose)
        return;
    const Pose pose = *m_pose;
    cancel();
    place(pose);
}

void PlacingTool::pointerLeft()
{
    if (!m_pressedAt)
        m_pose.reset();
    updateOverlay();
}

bool PlacingTool::keyPressed(const QKeyEvent& event)
{
    if (event.key() != Qt::Key_Escape || !m_pressedAt)
        return false;
    cancel();
    return true;
}

void PlacingTool::paintOverlay(QPainter& painter, const View& view)
{
    const std::unique_ptr<ObjectItem> item = m_pose ? ghost() : nullptr;
    if (!item || !m_pose)
        return;
    painter.setOpacity(m_pressedAt ? 0.9 : 0.55);
    painter.setWorldTransform(view.transform(*m_pose));
    item->draw(painter, {context().theme.colors(), view.scale, true});
}

} // namespace kerf
