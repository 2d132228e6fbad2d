#include "selection_frame.h"

#include "canvas/marks.h"
#include "canvas/view.h"
#include "theme/theme.h"

#include <kerf/level/edit/extent.h>
#include <kerf/level/edit/transform.h>

#include <QPainter>

#include <numbers>

namespace kerf {
namespace {

// In pixels. Handles stand off the box, so that even a tiny object can be dragged by its inside.
constexpr double scaleHandleGap = 6;
constexpr double turnHandleGap = 11;
constexpr double scaleHandleReach = 6.5;
constexpr double turnHandleReach = 10;
constexpr double leastHalfSide = 7;

QPointF screenPoint(const SelectionFrame& frame, Vec2 handle, const View& view, double gap)
{
    const Vec2 half = frame.box.size() * (view.scale / 2);
    const Vec2 away{handle.x * (gap + std::max(leastHalfSide - half.x, 0.0)),
                    handle.y * (gap + std::max(leastHalfSide - half.y, 0.0))};
    return view.toScreen(frame.pointAt(handle) + rotated(away, frame.pose.angle) / view.scale);
}

QPointF handlePoint(const SelectionFrame& frame, Vec2 handle, const View& view, HandleMode mode)
{
    return screenPoint(frame, handle, view, mode == HandleMode::Turn ? turnHandleGap : scaleHandleGap);
}

std::vector<Vec2> handlesOf(const SelectionFrame& frame, HandleMode mode)
{
    if (!frame.hasHandles)
        return {};
    std::vector<Vec2> handles = cornersOf(Box{{-1, -1}, {1, 1}});
    const Vec2 size = frame.box.size();
    if (mode == HandleMode::Scale && size.y > 0)
        handles.insert(handles.end(), {{0, -1}, {0, 1}});
    if (mode == HandleMode::Scale && size.x > 0)
        handles.insert(handles.end(), {{-1, 0}, {1, 0}});
    return handles;
}

// A bent arrow with two heads, which bulges in the direction `angle`.
void drawTurnHandle(QPainter& painter, QPointF at, double angle, const Colors& colors, bool isHot)
{
    painter.save();
    painter.translate(at);
    painter.rotate(-angle * 180 / std::numbers::pi);
    painter.setBrush(Qt::NoBrush);
    for (const auto& [color, width] :
         {std::pair(colors.background, 4.5), std::pair(colors.accent, isHot ? 2.8 : 1.8)}) {
        painter.setPen(QPen(color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawArc(QRectF(-20, -11, 22, 22), -50 * 16, 100 * 16);
        drawChevron(painter, {-2, 8.5}, {-0.7, 0.72});
        drawChevron(painter, {-2, -8.5}, {-0.7, -0.72});
    }
    painter.restore();
}

} // namespace

SelectionFrame SelectionFrame::of(const Level& level, const std::vector<Id>& ids)
{
    SelectionFrame frame{.isRound = true};
    size_t count = 0;
    bool hasOnlyInstances = true;
    for (const Id& id : ids) {
        if (level.joints.find(id))
            continue;
        const auto body = level.bodies.find(id);
        const bool isInstance = level.instances.find(id) != nullptr;
        frame.single = ++count == 1 ? id : Id();
        frame.canScale =
            frame.canScale || count > 1 || (body && !body->shapes.empty()) || level.images.find(id) || isInstance;
        hasOnlyInstances = hasOnlyInstances && isInstance;
        frame.isRound = hasOnlyInstances || (count == 1 && body && std::ranges::all_of(body->shapes, &Shape::circle));
    }
    frame.hasHandles = count > 0;
    frame.pose = poseOf(level, frame.single).value_or(Pose());
    frame.box = Extents(level).boundsOf(ids, frame.pose);
    return frame;
}

Vec2 SelectionFrame::pointAt(Vec2 handle) const
{
    const Vec2 half = box.size() / 2;
    return withoutRoundoff(pose.toWorld(box.center() + Vec2{handle.x * half.x, handle.y * half.y}));
}

std::optional<Vec2> SelectionFrame::handleAt(QPointF screen, const View& view, HandleMode mode) const
{
    std::optional<Vec2> nearest;
    double reach = mode == HandleMode::Turn ? turnHandleReach : scaleHandleReach;
    for (const Vec2 handle : handlesOf(*this, mode)) {
        if (const double gap = QLineF(screen, handlePoint(*this, handle, view, mode)).length(); gap < reach) {
            reach = gap;
            nearest = handle;
        }
    }
    return nearest;
}

Qt::CursorShape SelectionFrame::cursorFor(Vec2 handle, HandleMode mode) const
{
    constexpr std::array cursors{Qt::SizeHorCursor, Qt::SizeBDiagCursor, Qt::SizeVerCursor, Qt::SizeFDiagCursor};
    const double eighths = (std::atan2(handle.y, handle.x) + pose.angle) / (std::numbers::pi / 4);
    return mode == HandleMode::Turn ? Qt::PointingHandCursor : cursors[std::llround(eighths) & 3];
}

void SelectionFrame::paint(QPainter& painter, const View& view, const Colors& colors, HandleMode mode,
                           std::optional<Vec2> hot) const
{
    if (!hasHandles)
        return;
    QPolygonF outline;
    for (const Vec2 corner : cornersOf(Box{{-1, -1}, {1, 1}}))
        outline.append(screenPoint(*this, corner, view, scaleHandleGap));
    painter.setPen(QPen(withAlpha(colors.accent, 0.55), 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawPolygon(outline);
    for (const Vec2 handle : handlesOf(*this, mode)) {
        const QPointF at = handlePoint(*this, handle, view, mode);
        if (mode == HandleMode::Turn)
            drawTurnHandle(painter, at, std::atan2(handle.y, handle.x) + pose.angle, colors, hot == handle);
        else
            drawSquareHandle(painter, at, colors, hot == handle);
    }
}

} // namespace kerf
