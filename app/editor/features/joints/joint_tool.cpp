#include "joint_tool.h"

#include "canvas/body_item.h"
#include "canvas/body_painter.h"
#include "canvas/view.h"
#include "joint_painting.h"
#include "shell.h"
#include "tools/editing.h"

#include <kerf/level/body_geometry.h>
#include <kerf/level/instance_parts.h>

#include <QCheckBox>
#include <QKeyEvent>
#include <QPainter>

namespace kerf {
namespace {

using enum JointType;

constexpr double shortestDrag = 8;

QString hintFor(JointType type)
{
    if (type == Distance)
        return JointTool::tr("Drag from one anchor to the other. An end that is on no body is fixed to the world.");
    if (type == Prismatic)
        return JointTool::tr("Drag from a body along the way that it may slide, or click it to let it slide sideways.");
    if (type == Wheel)
        return JointTool::tr("Click a wheel where it overlaps the cart, or drag from the wheel to the cart.");
    return JointTool::tr(
        "Click where two bodies meet, or drag from one to the other. A lone body is fixed to the world.");
}

const Circle* soleCircle(const Body& body)
{
    return body.shapes.size() == 1 ? body.shapes.front().circle() : nullptr;
}

// The likeliest first. An instance gives its parts, by their flat ids.
std::vector<Id> bodiesAt(const Context& context, Vec2 point, double reach)
{
    const Level& level = context.document.level();
    std::vector<Id> holding;
    std::vector<Id> near;
    for (const Id& id : context.scene.objectsAt(point, reach)) {
        if (const auto body = level.bodies.find(id); body && !body->shapes.empty())
            (isHit(*body, point, 0) ? holding : near).push_back(id);
        const auto instance = level.instances.find(id);
        const auto source = instance ? flatSourceOf(level, *instance) : nullptr;
        if (!source)
            continue;
        const Vec2 local = instance->pose.toLocal(point);
        auto topFirst = source->level.bodies.ordered();
        std::reverse(topFirst.begin(), topFirst.end());
        for (const auto& part : topFirst) {
            if (!part->shapes.empty() && isHit(*part, local, reach))
                (isHit(*part, local, 0) ? holding : near).push_back(flatIdOf(id, part->id));
        }
    }
    holding.insert(holding.end(), near.begin(), near.end());
    return holding;
}

Id firstOtherThan(const std::vector<Id>& bodies, const Id& taken)
{
    const auto found = std::find_if(bodies.begin(), bodies.end(), [&](const Id& id) { return id != taken; });
    return found == bodies.end() ? Id() : *found;
}

} // namespace

JointTool::JointTool(Context& context, JointType type) : Tool(context), m_type(type)
{
    setCursor(Qt::CrossCursor);
    setHint(hintFor(type));
    connect(&context.document, &Document::changed, this, &JointTool::cancel);
}

void JointTool::cancel()
{
    m_start.reset();
    m_pointer.reset();
}

QWidget* JointTool::createOptions()
{
    if (m_type == Weld)
        return nullptr;
    const bool isDistance = m_type == Distance;
    auto* box = new QCheckBox(isDistance ? tr("Rope") : tr("Motor"));
    box->setObjectName(isDistance ? "joint.rope" : "joint.motor");
    box->setToolTip(isDistance ? tr("Let the ends come closer, but no further apart.")
                               : tr("Drive the joint, with enough strength for the bodies that it holds."));
    box->setFocusPolicy(Qt::TabFocus);
    connect(box, &QCheckBox::toggled, this, [this, isDistance](bool on) { (isDistance ? m_isRope : m_hasMotor) = on; });
    return optionsRow({box});
}

JointTool::Spot JointTool::spotAt(const PointerEvent& event) const
{
    const Level& level = context().document.level();
    const bool drawsLine = m_start && (m_type == Distance || m_type == Prismatic);
    Spot spot{snappedPoint(context(),
                           {event.world, event.modifiers, drawsLine ? std::optional(m_start->point) : std::nullopt}),
              event.screen, bodiesAt(context(), event.world, event.reach * 1.5)};
    for (const Id& id : spot.bodies) {
        const auto body = findBodyOrPart(level, id);
        const Circle* circle = soleCircle(*body);
        if (circle && distance(body->pose.toWorld(circle->center), event.world) < event.reach * 1.5)
            spot.point = body->pose.toWorld(circle->center);
    }
    return spot;
}

bool JointTool::isStretched() const
{
    return m_start && m_pointer && QLineF(m_start->screen, m_pointer->screen).length() >= shortestDrag &&
           m_start->point != m_pointer->point;
}

std::optional<JointRequest> JointTool::request() const
{
    if (!m_pointer || (m_type == Distance && !isStretched()))
        return {};
    const Spot& first = m_start ? *m_start : *m_pointer;
    JointRequest request{m_type, {}, firstOtherThan(first.bodies, {}), first.point, first.point};
    const Id second = isStretched() && m_type != Prismatic ? firstOtherThan(m_pointer->bodies, request.bodyB) : Id();
    if (m_type == Distance || !second.isEmpty()) {
        request.bodyA = std::exchange(request.bodyB, second);
        request.anchorB = m_pointer->point;
        if (m_type != Distance)
            request.anchorA = request.anchorB = lerp(first.point, m_pointer->point, 0.5);
    } else if (const std::vector<Id> chosen = context().document.selectedBodies(); chosen.size() == 2) {
        request.bodyB = chosen[request.bodyB == chosen[0] ? 0 : 1];
        request.bodyA = firstOtherThan(chosen, request.bodyB);
    } else {
        request.bodyA = firstOtherThan(first.bodies, request.bodyB);
    }
    if (m_type == Prismatic && isStretched())
        request.axis = m_pointer->point - first.point;
    assignRoles(request);
    return request.bodyB.isEmpty() ? std::nullopt : std::optional(request);
}

// Body B is the one that moves: the dynamic one, and on a cart the wheel.
void JointTool::assignRoles(JointRequest& request) const
{
    const Level& level = context().document.level();
    const auto mobility = [&](const Id& id) {
        const auto body = findBodyOrPart(level, id);
        if (!body)
            return std::tuple(-1, false, 0.0);
        const bool canRoll = m_type == Wheel || m_type == Revolute;
        return std::tuple(static_cast<int>(body->type), canRoll && soleCircle(*body),
                          m_type == Wheel ? -area(*body) : 0.0);
    };
    if (mobility(request.bodyA) > mobility(request.bodyB)) {
        std::swap(request.bodyA, request.bodyB);
        std::swap(request.anchorA, request.anchorB);
    }
    if (const auto wheel = findBodyOrPart(level, request.bodyB); wheel && m_type == Wheel) {
        request.anchorA = request.anchorB = wheel->pose.toWorld(massOf(level, *wheel).center);
        request.axis = level.settings.gravity == Vec2() ? Vec2{0, 1} : -level.settings.gravity;
    }
}

void JointTool::applyOptions(JointSettings& joint) const
{
    joint.enableMotor = m_hasMotor;
    joint.enableLimit = m_isRope;
    if (m_type == Prismatic && isStretched()) {
        joint.enableLimit = true;
        joint.lowerLimit = 0;
        joint.upperLimit = distance(m_start->point, m_pointer->point);
    }
}

void JointTool::place()
{
    Document& document = context().document;
    const std::optional<JointRequest> wanted = request();
    Id added;
    const auto add = [&](Level& level) {
        added = addJoint(level, *wanted, document.currentLayer(), document.ids());
        level.joints.change(added, [&](Joint& joint) { applyOptions(joint); });
    };
    if (!wanted) {
        context().notices.inform(tr("There is no body here to join."));
    } else if (document.edit(tr("Add Joint"), add)) {
        document.select({added});
        if (findBodyOrPart(document.level(), wanted->bodyB)->type != BodyType::Dynamic)
            context().notices.warn(tr("This joint moves nothing until one of its bodies is dynamic."));
    }
    cancel();
}

void JointTool::pointerPressed(const PointerEvent& event)
{
    if (event.button != Qt::LeftButton) {
        cancel();
        return;
    }
    m_pointer = spotAt(event);
    if (!m_start)
        m_start = m_pointer;
}

void JointTool::pointerMoved(const PointerEvent& event)
{
    m_pointer = spotAt(event);
    updateOverlay();
}

void JointTool::pointerReleased(const PointerEvent& event)
{
    if (event.button != Qt::LeftButton || !m_start)
        return;
    m_pointer = spotAt(event);
    // After a click, a distance joint waits for its other end.
    if (m_type != Distance || isStretched())
        place();
}

void JointTool::pointerLeft()
{
    m_pointer.reset();
    updateOverlay();
}

bool JointTool::keyPressed(const QKeyEvent& event)
{
    if (event.key() != Qt::Key_Escape || !m_start)
        return false;
    cancel();
    return true;
}

void JointTool::paintOverlay(QPainter& painter, const View& view)
{
    const Level& level = context().document.level();
    const PaintStyle style{context().scene.colors(), view.scale, true};
    const std::optional<JointRequest> wanted = request();
    if (!wanted) {
        if (m_start && m_type == Distance) {
            paintJoint(painter, view.transform(), {.type = Distance},
                       {m_start->point, m_pointer.value_or(*m_start).point}, style);
        }
        return;
    }
    for (const auto& [id, letter] : {std::pair(wanted->bodyA, 'A'), std::pair(wanted->bodyB, 'B')}) {
        if (const auto body = findBodyOrPart(level, id))
            paintJointBody(painter, view.transform(), *body, letter == 'A' ? wanted->anchorA : wanted->anchorB, letter,
                           style);
    }
    JointSettings joint = jointSettingsFor(level, *wanted);
    applyOptions(joint);
    const Vec2 axis = m_type == Distance ? wanted->anchorB - wanted->anchorA : wanted->axis;
    paintJoint(painter, view.transform(), joint, {wanted->anchorA, wanted->anchorB, axis / length(axis)}, style);
}

} // namespace kerf
