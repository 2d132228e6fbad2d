#include <kerf/base/error.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/instance_parts.h>
#include <kerf/level/replace.h>

namespace kerf {
namespace {

JointEnd partMemberOf(JointEnd end)
{
    return end == &Joint::bodyA ? &Joint::partA : &Joint::partB;
}

// An id that was written by hand may have slashes of its own.
std::shared_ptr<const Instance> instanceHolding(const Level& level, const Id& flatId)
{
    const std::string& text = flatId.text;
    for (size_t slash = text.find('/'); slash != std::string::npos; slash = text.find('/', slash + 1)) {
        if (auto instance = level.instances.find({text.substr(0, slash)}))
            return instance;
    }
    return nullptr;
}

Id partIn(const Instance& instance, const Id& flatId)
{
    return {flatId.text.substr(instance.id.text.size() + 1)};
}

// Zero inside.
double gapToBody(const Body& body, Vec2 point)
{
    const Vec2 local = body.pose.toLocal(point);
    double gap = std::numeric_limits<double>::max();
    for (const Shape& shape : body.shapes) {
        if (const std::optional<Polygon> outline = outlineOf(shape))
            gap = std::min(gap, contains(*outline, local) ? 0 : distanceToBorder(*outline, local));
    }
    return gap;
}

std::shared_ptr<const Body> partOrHeir(const Level& flatSource, const Joint& joint, JointEnd end)
{
    const Id& part = joint.*partMemberOf(end);
    std::shared_ptr<const Body> best = flatSource.bodies.find(part);
    if (best)
        return best;
    const Vec2 anchor = end == &Joint::bodyA ? joint.anchorA : joint.anchorB;
    double least = 0;
    for (const auto& body : flatSource.bodies) {
        if (std::ranges::find(body->ancestors, part) == body->ancestors.end())
            continue;
        const double rank = joint.type == JointType::Motor ? -area(*body) : gapToBody(*body, anchor);
        if (!best || rank < least) {
            best = body;
            least = rank;
        }
    }
    return best;
}

// A gear turns the second body of each joint that it couples.
std::shared_ptr<const Body> heldPart(const Level& level, const Joint& joint, JointEnd end, const Level& flatSource)
{
    const auto coupled = level.joints.find(end == &Joint::bodyA ? joint.joint1 : joint.joint2);
    if (joint.type == JointType::Gear && coupled && coupled->bodyB == joint.*end)
        return partOrHeir(flatSource, *coupled, &Joint::bodyB);
    return partOrHeir(flatSource, joint, end);
}

Pose worldPoseOfPart(const Instance& instance, const Body& part)
{
    return {instance.pose.toWorld(part.pose.position), instance.pose.angle + part.pose.angle};
}

std::shared_ptr<const Body> inWorld(const Instance& instance, const std::shared_ptr<const Body>& part)
{
    if (!part)
        return nullptr;
    auto body = std::make_shared<Body>(*part);
    body->id = flatIdOf(instance.id, part->id);
    body->pose = worldPoseOfPart(instance, *part);
    // The level's material of the same name may be another one.
    for (Shape& shape : body->shapes)
        shape.material.name.clear();
    if (!instance.name.empty() && !part->name.empty())
        body->name = instance.name + '/' + part->name;
    return body;
}

} // namespace

Id flatIdOf(const Id& instance, const Id& part)
{
    return {instance.text + '/' + part.text};
}

Id flatIdOf(const Joint& joint, JointEnd end)
{
    const Id& part = joint.*partMemberOf(end);
    return part.isEmpty() ? joint.*end : flatIdOf(joint.*end, part);
}

std::shared_ptr<const Body> findBodyOrPart(const Level& level, const Id& flatId)
{
    if (auto body = level.bodies.find(flatId))
        return body;
    const auto instance = instanceHolding(level, flatId);
    const auto source = instance ? flatSourceOf(level, *instance) : nullptr;
    return source ? inWorld(*instance, source->level.bodies.find(partIn(*instance, flatId))) : nullptr;
}

std::shared_ptr<const Body> heldBody(const Level& level, const Joint& joint, JointEnd end)
{
    if (auto body = level.bodies.find(joint.*end))
        return body;
    const auto instance = level.instances.find(joint.*end);
    const auto source = instance ? flatSourceOf(level, *instance) : nullptr;
    return source ? inWorld(*instance, heldPart(level, joint, end, source->level)) : nullptr;
}

std::optional<Pose> jointFrameOf(const Level& level, const Id& id)
{
    if (const auto body = level.bodies.find(id))
        return body->pose;
    auto instance = level.instances.find(id);
    if (!instance)
        instance = instanceHolding(level, id);
    return instance ? std::optional(instance->pose) : std::nullopt;
}

void setEnd(const Level& level, Joint& joint, JointEnd end, const Id& flatId)
{
    const auto instance = level.bodies.find(flatId) ? nullptr : instanceHolding(level, flatId);
    joint.*partMemberOf(end) = instance ? partIn(*instance, flatId) : Id();
    joint.*end = instance ? instance->id : flatId;
}

void reframeEnd(Joint& joint, JointEnd end, const Pose& from, const Pose& to)
{
    // Both ends may be on one instance, so its id would not tell them apart.
    Joint alone{{}, joint};
    alone.*end = {"end"};
    reframe(alone, alone.*end, from, to);
    static_cast<JointSettings&>(joint) = alone;
}

void tieToFlatBodies(const Level& level, Joint& joint, const Instance& instance, const Level& flatSource)
{
    for (const JointEnd end : {&Joint::bodyA, &Joint::bodyB}) {
        if (joint.*end != instance.id)
            continue;
        const std::shared_ptr<const Body> part = heldPart(level, joint, end, flatSource);
        if (!part) {
            throw Error(Message::tr("the body that it holds is no longer in %1; tie it to another, or delete it")
                            .arg(instance.source)
                            .at(describe(joint)));
        }
        reframeEnd(joint, end, instance.pose, worldPoseOfPart(instance, *part));
        joint.*end = flatIdOf(instance.id, part->id);
        joint.*partMemberOf(end) = {};
    }
}

} // namespace kerf
