#include "step_handles.h"

#include "canvas/long_strokes.h"
#include "canvas/marks.h"
#include "canvas/view.h"
#include "shell.h"

#include <kerf/fracture/shatter.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/bonds.h>

#include <QPainter>
#include <QtMath>

namespace kerf {
namespace {

// A pale line beneath keeps the mark clear of the cracks.
template <class Draw>
void drawHaloed(QPainter& painter, const Colors& colors, Draw draw)
{
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(withAlpha(colors.plate, 0.8), 4.5), QPen(colors.accent, 1.8)}) {
        painter.setPen(pen);
        draw();
    }
}

} // namespace

StepHandles::StepHandles(StepAction action, const Pose& pose, const Polygon& shape)
    : m_action(std::move(action)), m_pose(pose)
{
    const auto* shatter = std::get_if<ShatterStep>(&m_action);
    if (!shatter || shape.outline.empty())
        return;
    const Box box = bounds(shape.outline);
    m_pivot = box.center();
    m_arm = 0.3 * length(box.size());
    m_shapesAngle = grainAngle(shape, {shatter->pattern});
}

std::vector<std::optional<Vec2>> StepHandles::places() const
{
    std::vector<std::optional<Vec2>> places;
    if (const auto* cut = std::get_if<CutStep>(&m_action))
        places.assign(cut->path.begin(), cut->path.end());
    const auto* shatter = std::get_if<ShatterStep>(&m_action);
    if (const Pattern* pattern = shatter && m_arm > 0 ? findPattern(shatter->pattern) : nullptr) {
        const Vec2 tip = m_pivot + rotated({m_arm, 0}, shatter->angle.value_or(m_shapesAngle));
        places = {pattern->usesFocus ? shatter->focus : std::nullopt,
                  pattern->usesAngle() ? std::optional(tip) : std::nullopt};
    }
    for (std::optional<Vec2>& place : places) {
        if (place)
            place = m_pose.toWorld(*place);
    }
    return places;
}

std::optional<int> StepHandles::handleAt(const PointerEvent& event) const
{
    const std::vector<std::optional<Vec2>> all = places();
    std::optional<int> nearest;
    double reach = 1.5 * event.reach;
    for (int i = 0; i < std::ssize(all); ++i) {
        if (all[i] && distance(*all[i], event.world) < reach) {
            reach = distance(*all[i], event.world);
            nearest = i;
        }
    }
    return nearest;
}

void StepHandles::drag(int handle, const PointerEvent& event, const Context& context)
{
    if (auto* cut = std::get_if<CutStep>(&m_action)) {
        std::vector<Vec2>& path = cut->path;
        const bool closesLoop = handle == 0 && path.size() > 3 && path.front() == path.back();
        const Vec2 neighbor = m_pose.toWorld(path[handle > 0 ? handle - 1 : path.size() > 1]);
        path[handle] = m_pose.toLocal(context.snap({event.world, event.modifiers, neighbor}));
        if (closesLoop)
            path.back() = path.front();
    } else if (handle == Impact) {
        std::get<ShatterStep>(m_action).focus = m_pose.toLocal(context.snap({event.world, event.modifiers}));
    } else {
        const Vec2 toward = m_pose.toLocal(event.world) - m_pivot;
        const double notch = event.modifiers & Qt::ControlModifier ? 15 : 1;
        const double degrees = std::round(qRadiansToDegrees(std::atan2(toward.y, toward.x)) / notch) * notch;
        std::get<ShatterStep>(m_action).angle = qDegreesToRadians(degrees);
    }
}

void StepHandles::paint(QPainter& painter, const View& view, const Colors& colors, std::optional<int> hot) const
{
    const std::vector<std::optional<Vec2>> all = places();
    if (const auto* cut = std::get_if<CutStep>(&m_action)) {
        const QPolygonF line = view.toScreen(toWorld(cut->path, m_pose));
        const LongStrokes guard(painter, line.boundingRect());
        drawHaloed(painter, colors, [&] { painter.drawPolyline(line); });
    } else if (!all.empty()) {
        if (all[Impact])
            drawHaloed(painter, colors, [&] { painter.drawEllipse(view.toScreen(*all[Impact]), 11, 11); });
        if (all[GrainTip]) {
            const QPointF tip = view.toScreen(*all[GrainTip]);
            const QPointF tail = 2 * view.toScreen(m_pose.toWorld(m_pivot)) - tip;
            const LongStrokes guard(painter, QLineF(tail, tip).length());
            drawHaloed(painter, colors, [&] {
                painter.drawLine(tail, tip);
                drawChevron(painter, tail, tail - tip, 7);
            });
        }
    }
    for (int i = 0; i < std::ssize(all); ++i) {
        if (all[i])
            drawHandle(painter, view.toScreen(*all[i]), colors, hot == i);
    }
}

Polygon patternShape(const Body& body, std::optional<Vec2> piece)
{
    if (const int index = piece && body.breakable ? piecesAt(body.breakable->pieces, {*piece})[0] : -1; index >= 0)
        return body.breakable->pieces[index].polygon;
    Polygon largest;
    for (const Shape& shape : body.shapes) {
        if (std::optional<Polygon> outline = outlineOf(shape); outline && area(*outline) > area(largest))
            largest = std::move(*outline);
    }
    return largest;
}

} // namespace kerf
