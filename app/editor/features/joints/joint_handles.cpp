#include "canvas/body_painter.h"
#include "canvas/marks.h"
#include "joint_painting.h"
#include "joint_tool.h"
#include "joints.h"
#include "shell.h"
#include "tools/editing.h"
#include "tools/handles.h"

#include <kerf/level/instance_parts.h>

#include <QPainter>
#include <QtMath>

namespace kerf {
namespace {

constexpr double handleReach = 8;

struct JointHandle {
    JointPart part;
    Vec2 at;
};

std::vector<JointHandle> anchorHandles(const Joint& joint, const JointPlace& place, const View& view)
{
    using enum JointType;
    if (joint.type == Motor || joint.type == Gear)
        return {};
    const bool isOnePoint = distance(place.anchorA, place.anchorB) < view.toMeters(1);
    if (joint.type == Revolute || joint.type == Weld || (isOnePoint && (hasAxis(joint.type) || joint.type == Friction)))
        return {{JointPart::BothAnchors, place.anchorB}};
    std::vector<JointHandle> handles{{JointPart::AnchorA, place.anchorA}, {JointPart::AnchorB, place.anchorB}};
    if (joint.type == Pulley) {
        handles.push_back({JointPart::GroundAnchorA, joint.groundAnchorA});
        handles.push_back({JointPart::GroundAnchorB, joint.groundAnchorB});
    }
    return handles;
}

std::vector<JointHandle> rangeHandles(const Joint& joint, const JointPlace& place, const View& view)
{
    std::vector<JointHandle> handles;
    const auto limitHandle = [&](double limit) {
        if (joint.type == JointType::Revolute)
            return place.anchorA + rotated({view.toMeters(jointArcRadius), 0}, place.zeroAngle + limit);
        // Beside the line, since a limit often lies right on an anchor.
        return stopAt(place, limit) + leftNormal(place.axis) * view.toMeters(16);
    };
    if (hasLimit(joint.type) && joint.enableLimit) {
        handles.push_back({JointPart::UpperLimit, limitHandle(joint.upperLimit)});
        handles.push_back({JointPart::LowerLimit, limitHandle(joint.lowerLimit)});
    }
    if (hasAxis(joint.type))
        handles.push_back({JointPart::Axis, stopAt(place, view.toMeters(jointAxisReach))});
    return handles;
}

// The handles of the one selected joint.
class JointHandles : public QObject, public Handles, public Overlay {
public:
    explicit JointHandles(Context& context) : QObject(&context.owner), m_context(context)
    {
        context.tools.addHandles(*this);
        context.canvas.addOverlay(this, 110);
    }

    bool hover(const PointerEvent& event) override
    {
        const std::optional<JointHandle> before = m_hot;
        m_hot.reset();
        double nearest = m_context.canvas.view().toMeters(handleReach);
        for (const JointHandle& handle : handles()) {
            if (const double gap = distance(handle.at, event.world); gap < nearest) {
                nearest = gap;
                m_hot = handle;
            }
        }
        if (before || m_hot)
            m_context.canvas.updateOverlays();
        return m_hot.has_value();
    }

    void beginDrag() override { m_context.document.beginGesture(JointTool::tr("Adjust Joint")); }

    void drag(const PointerEvent& event) override
    {
        Document& document = m_context.document;
        const auto joint = selectedJoint();
        const std::optional<JointPlace> place = joint ? placeOf(document.level(), *joint) : std::nullopt;
        if (!place || !m_hot)
            return;
        const JointPart part = m_hot->part;
        const Vec2 to = targetOf(event, *joint, *place, part);
        // A limit winds on from where it is now, so that it can be dragged past half a turn.
        document.updateGesture([&](Level& level) {
            Joint moved = isLimit(part) ? *joint : *level.joints.find(joint->id);
            moveJointPart(level, moved, part, to);
            level.joints.put(std::move(moved));
        });
    }

    void paintOverlay(QPainter& painter, const View& view) override
    {
        const Level& level = m_context.document.level();
        const auto joint = selectedJoint();
        const std::optional<JointPlace> place = joint ? placeOf(level, *joint) : std::nullopt;
        if (!place)
            return;
        const PaintStyle style{m_context.scene.colors(), view.scale, true};
        if (!isPlacing()) {
            if (const auto body = heldBody(level, *joint, &Joint::bodyA))
                paintJointBody(painter, view.transform(), *body, place->anchorA, 'A', style);
            if (const auto body = heldBody(level, *joint, &Joint::bodyB))
                paintJointBody(painter, view.transform(), *body, place->anchorB, 'B', style);
        }
        if (joint->type == JointType::Revolute && joint->enableLimit)
            paintLimitArc(painter, view.transform(), *joint, *place, style, jointArcRadius);
        for (const JointHandle& handle : handles()) {
            const bool isHot = m_hot && m_hot->part == handle.part;
            if (handle.part == JointPart::BothAnchors && !isHot)
                continue;
            painter.setPen(QPen(style.colors.accent, 1, Qt::DashLine));
            if (handle.part == JointPart::Axis) {
                painter.drawLine(view.toScreen(place->anchorA), view.toScreen(handle.at));
            } else if (isLimit(handle.part) && joint->type != JointType::Revolute) {
                const double limit = handle.part == JointPart::LowerLimit ? joint->lowerLimit : joint->upperLimit;
                painter.drawLine(view.toScreen(stopAt(*place, limit)), view.toScreen(handle.at));
            }
            drawHandle(painter, view.toScreen(handle.at), style.colors, isHot);
        }
        if (m_hot && isLimit(m_hot->part) && m_context.document.isInGesture())
            drawCaption(painter, view, rangeText(*joint), style.colors.accent, style.colors);
    }

private:
    static bool isLimit(JointPart part) { return part == JointPart::LowerLimit || part == JointPart::UpperLimit; }

    static QString rangeText(const Joint& joint)
    {
        if (joint.type != JointType::Revolute)
            return JointTool::tr("From %1 m to %2 m").arg(joint.lowerLimit, 0, 'f', 2).arg(joint.upperLimit, 0, 'f', 2);
        return JointTool::tr("From %1° to %2°")
            .arg(qRadiansToDegrees(joint.lowerLimit), 0, 'f', 0)
            .arg(qRadiansToDegrees(joint.upperLimit), 0, 'f', 0);
    }

    bool isPlacing() const { return qobject_cast<JointTool*>(m_context.tools.active()) != nullptr; }

    std::shared_ptr<const Joint> selectedJoint() const
    {
        const std::vector<Id>& selection = m_context.document.selection();
        const bool isSelecting = m_context.tools.active() == m_context.tools.fallback();
        if (selection.size() != 1 || !(isSelecting || isPlacing()) || !m_context.scene.isEditable(selection.front()))
            return nullptr;
        return m_context.document.level().joints.find(selection.front());
    }

    std::vector<JointHandle> handles() const
    {
        const auto joint = selectedJoint();
        const std::optional<JointPlace> place = joint ? placeOf(m_context.document.level(), *joint) : std::nullopt;
        // A joint tool needs every press for the next joint.
        if (!place || isPlacing())
            return {};
        std::vector<JointHandle> all = anchorHandles(*joint, *place, m_context.canvas.view());
        for (const JointHandle& handle : rangeHandles(*joint, *place, m_context.canvas.view()))
            all.push_back(handle);
        return all;
    }

    Vec2 targetOf(const PointerEvent& event, const Joint& joint, const JointPlace& place, JointPart part) const
    {
        const bool isAngle = part == JointPart::Axis || (isLimit(part) && joint.type == JointType::Revolute);
        if (!isAngle)
            return snappedPoint(m_context, {event.world, event.modifiers, {}, {joint.id}});
        const Vec2 offset = event.world - place.anchorA;
        const double zero = part == JointPart::Axis ? 0 : place.zeroAngle;
        const double step = qDegreesToRadians(event.modifiers.testFlag(Qt::ControlModifier) ? 15.0 : 1.0);
        return place.anchorA +
               rotated({1, 0}, zero + std::round((std::atan2(offset.y, offset.x) - zero) / step) * step);
    }

    Context& m_context;
    std::optional<JointHandle> m_hot;
};

} // namespace

void addJointHandles(Context& context)
{
    new JointHandles(context);
}

} // namespace kerf
