#include <kerf/base/error.h>
#include <kerf/layout/schema.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/edit/create.h>
#include <kerf/level/instance_parts.h>
#include <kerf/level/joints.h>

#include <numbers>

namespace kerf {
namespace {

using enum JointType;
using std::numbers::pi;

// What a joint has to carry.
struct JointLoad {
    double massA = 0;
    double massB = 0;
    double radius = 0.5; ///< Of body B.
    double gravity = 10;

    double weight() const { return std::max(massA + massB, 0.01) * gravity; }
};

JointLoad loadOf(const Level& level, const Body& a, const Body& b)
{
    const auto movingMass = [&](const Body& body) {
        return body.type == BodyType::Dynamic ? massOf(level, body).mass : 0.0;
    };
    JointLoad load{movingMass(a), movingMass(b)};
    if (const Box box = localBounds(b); !box.isEmpty())
        load.radius = std::max({box.size().x / 2, box.size().y / 2, 0.01});
    load.gravity = std::max(length(level.settings.gravity), load.gravity);
    return load;
}

double twoDigits(double value)
{
    const double unit = std::pow(10, std::floor(std::log10(value)) - 1);
    return unit < 1 ? std::round(value / unit) / std::round(1 / unit) : std::round(value / unit) * unit;
}

// Box2D sizes a spring by the lighter body, so under a heavy cart a fixed frequency would let the wheels sink in.
double suspensionFrequency(const JointLoad& load)
{
    // In hertz. A lower frequency rides more softly, and sags further.
    constexpr double softest = 4;
    if (load.massA <= 0 || load.massB <= 0)
        return softest;
    const double sprungMass = load.massA * load.massB / (load.massA + load.massB);
    const double stiffness = load.massA / 2 * load.gravity / (load.radius / 10);
    return twoDigits(std::clamp(std::sqrt(stiffness / sprungMass) / (2 * pi), softest, 1000.0));
}

void setTravel(JointSettings& joint, double eitherWay)
{
    joint.lowerLimit = -eitherWay;
    joint.upperLimit = eitherWay;
}

void sizeToLoad(JointSettings& joint, const JointLoad& load)
{
    if (joint.type == Revolute) {
        setTravel(joint, pi / 4);
        joint.motorSpeed = -pi / 2;
        joint.maxTorque = twoDigits(10 * load.weight() * load.radius);
    } else if (joint.type == Prismatic) {
        setTravel(joint, twoDigits(2 * load.radius));
        joint.motorSpeed = 1;
        joint.maxForce = twoDigits(10 * load.weight());
    } else if (joint.type == Wheel) {
        setTravel(joint, twoDigits(load.radius / 2));
        joint.motorSpeed = -2 * pi;
        // Enough for a slope, and too little to throw the cart on its back.
        joint.maxTorque = twoDigits(load.weight() * load.radius / 2);
        joint.frequency = suspensionFrequency(load);
        joint.dampingRatio = 0.7;
    } else if (joint.type == Friction || joint.type == Motor) {
        const double share = joint.type == Motor ? 10 : 0.5;
        joint.maxForce = twoDigits(share * load.weight());
        joint.maxTorque = twoDigits(share * load.weight() * load.radius);
    } else if (joint.type == Mouse) {
        joint.maxForce = twoDigits(100 * load.weight());
        joint.frequency = 5;
        joint.dampingRatio = 0.7;
    }
}

Vec2 withinLimits(Vec2 point)
{
    const auto [min, max] = limits::coordinate;
    return {std::clamp(point.x, min, max), std::clamp(point.y, min, max)};
}

double limitAt(const Joint& joint, const JointPlace& place, double present, Vec2 point)
{
    const Vec2 offset = point - place.anchorA;
    if (joint.type == Revolute)
        return present + std::remainder(std::atan2(offset.y, offset.x) - place.zeroAngle - present, 2 * pi);
    const double along = dot(offset, place.axis);
    return joint.type == Distance ? std::max(along, 0.0) : along;
}

void followAnchors(Joint& joint, const JointPlace& from, const JointPlace& to)
{
    if (joint.type == Distance) {
        const double growth = distance(to.anchorA, to.anchorB) - distance(from.anchorA, from.anchorB);
        joint.length = std::max(joint.length + growth, 0.0);
        joint.upperLimit = std::max(joint.upperLimit + growth, 0.0);
        joint.lowerLimit = std::min(joint.lowerLimit, joint.upperLimit);
    } else if (joint.type == Pulley) {
        joint.lengthA = distance(joint.groundAnchorA, to.anchorA);
        joint.lengthB = distance(joint.groundAnchorB, to.anchorB);
    }
}

} // namespace

std::optional<JointPlace> placeOf(const Level& level, const Joint& joint)
{
    const std::optional<Pose> a = jointFrameOf(level, joint.bodyA);
    const std::optional<Pose> b = jointFrameOf(level, joint.bodyB);
    if (!a || !b)
        return {};
    JointPlace place{joint.type == Mouse ? joint.target : a->toWorld(joint.anchorA), b->toWorld(joint.anchorB)};
    const Vec2 axis = hasAxis(joint.type) ? rotated(joint.axis, a->angle) : place.anchorB - place.anchorA;
    if (length(axis) > 0)
        place.axis = axis / length(axis);
    if (joint.type == Revolute) {
        const auto body = heldBody(level, joint, &Joint::bodyB);
        const Box box = body ? localBounds(*body) : Box();
        const Vec2 arm = box.isEmpty() ? Vec2() : b->toLocal(body->pose.toWorld(box.center())) - joint.anchorB;
        place.angle = b->angle - a->angle - joint.referenceAngle;
        place.zeroAngle = b->angle + (length(arm) > 1e-3 ? std::atan2(arm.y, arm.x) : 0) - place.angle;
    }
    return place;
}

JointSettings jointSettingsFor(const Level& level, const JointRequest& request)
{
    const auto bodyOrWorld = [&](const Id& id) {
        const auto body = findBodyOrPart(level, id);
        return body ? body : std::make_shared<const Body>();
    };
    const Pose a = jointFrameOf(level, request.bodyA).value_or(Pose());
    const Pose b = jointFrameOf(level, request.bodyB).value_or(Pose());
    const JointType type = request.type;
    JointSettings joint{.type = type};
    if (type == Gear)
        return joint;
    if (type == Motor)
        joint.linearOffset = withinLimits(a.toLocal(b.position));
    else
        joint.anchorB = withinLimits(b.toLocal(request.anchorB));
    if (type == Mouse)
        joint.target = withinLimits(request.anchorB);
    else if (type != Motor)
        joint.anchorA = withinLimits(a.toLocal(request.anchorA));
    if (hasAxis(type) && length(request.axis) > 0)
        joint.axis = rotated(request.axis / length(request.axis), -a.angle);
    if (hasReferenceAngle(type))
        joint.referenceAngle = b.angle - a.angle;
    if (type == Distance)
        joint.upperLimit = joint.length = distance(request.anchorA, request.anchorB);
    // What hangs on a rod or a rope should still land on the body that holds it.
    joint.collideConnected = type == Distance || type == Pulley;
    if (type == Pulley) {
        const double top = std::max(request.anchorA.y, request.anchorB.y) + 2;
        joint.groundAnchorA = withinLimits({request.anchorA.x, top});
        joint.groundAnchorB = withinLimits({request.anchorB.x, top});
        joint.lengthA = top - request.anchorA.y;
        joint.lengthB = top - request.anchorB.y;
    }
    sizeToLoad(joint, loadOf(level, *bodyOrWorld(request.bodyA), *bodyOrWorld(request.bodyB)));
    return joint;
}

Id addJoint(Level& level, JointRequest request, const Id& layer, IdSource& ids)
{
    if (request.bodyA.isEmpty())
        request.bodyA = worldBody(level, layer, ids);
    const std::string name(jointTypeNames[static_cast<size_t>(request.type)]);
    Joint joint{newObject(level, name, layer, ids), jointSettingsFor(level, request)};
    setEnd(level, joint, &Joint::bodyA, request.bodyA);
    setEnd(level, joint, &Joint::bodyB, request.bodyB);
    level.joints.put(joint);
    return joint.id;
}

Id worldBody(Level& level, const Id& layer, IdSource& ids)
{
    for (const auto& body : level.bodies) {
        if (body->type == BodyType::Static && body->shapes.empty())
            return body->id;
    }
    Body world{newObject(level, "world", layer, ids)};
    world.type = BodyType::Static;
    level.bodies.put(world);
    return world.id;
}

void changeJointType(const Level& level, Joint& joint, JointType type)
{
    const std::optional<JointPlace> place = placeOf(level, joint);
    if (!place || type == joint.type)
        return;
    const bool spans = type == Distance || type == Pulley;
    const Vec2 axis = hasAxis(joint.type) ? place->axis : type == Wheel ? Vec2{0, 1} : Vec2{1, 0};
    const auto heldAt = [&](JointEnd end) {
        const auto body = heldBody(level, joint, end);
        return body ? body->id : joint.*end;
    };
    static_cast<JointSettings&>(joint) =
        jointSettingsFor(level, {type, heldAt(&Joint::bodyA), heldAt(&Joint::bodyB),
                                 spans ? place->anchorA : place->anchorB, place->anchorB, axis});
    joint.joint1 = joint.joint2 = {};
}

void reattach(const Level& level, Joint& joint, Id Joint::*end, const Id& body)
{
    const std::optional<Pose> from = jointFrameOf(level, joint.*end);
    const std::optional<Pose> to = jointFrameOf(level, body);
    if (!to || !findBodyOrPart(level, body) || body == flatIdOf(joint, end))
        return;
    if (body == flatIdOf(joint, &Joint::bodyA) || body == flatIdOf(joint, &Joint::bodyB))
        throw Error(Message::tr("A joint needs two different bodies."));
    if (from && flatIdOf(joint, &Joint::bodyA) != flatIdOf(joint, &Joint::bodyB))
        reframeEnd(joint, end, *from, *to);
    joint.anchorA = withinLimits(joint.anchorA);
    joint.anchorB = withinLimits(joint.anchorB);
    setEnd(level, joint, end, body);
}

void couple(const Level& level, Joint& gear, Id Joint::*end, const Id& joint)
{
    if (const auto coupled = level.joints.find(joint)) {
        gear.*end = joint;
        (end == &Joint::joint1 ? gear.bodyA : gear.bodyB) = coupled->bodyB;
        (end == &Joint::joint1 ? gear.partA : gear.partB) = coupled->partB;
    }
}

void setLowerLimit(JointSettings& joint, double limit)
{
    joint.lowerLimit = limit;
    joint.upperLimit = std::max(joint.upperLimit, limit);
}

void setUpperLimit(JointSettings& joint, double limit)
{
    joint.upperLimit = limit;
    joint.lowerLimit = std::min(joint.lowerLimit, limit);
}

void moveJointPart(const Level& level, Joint& joint, JointPart part, Vec2 to)
{
    const std::optional<JointPlace> before = placeOf(level, joint);
    if (!before)
        return;
    to = withinLimits(to);
    const Pose poseA = jointFrameOf(level, joint.bodyA).value_or(Pose());
    const Pose poseB = jointFrameOf(level, joint.bodyB).value_or(Pose());
    if (part == JointPart::LowerLimit) {
        joint.lowerLimit = std::min(limitAt(joint, *before, joint.lowerLimit, to), joint.upperLimit);
    } else if (part == JointPart::UpperLimit) {
        joint.upperLimit = std::max(limitAt(joint, *before, joint.upperLimit, to), joint.lowerLimit);
    } else if (part == JointPart::Axis) {
        if (const Vec2 axis = to - before->anchorA; length(axis) > 0)
            joint.axis = rotated(axis / length(axis), -poseA.angle);
    } else {
        if (part == JointPart::GroundAnchorA || part == JointPart::GroundAnchorB)
            (part == JointPart::GroundAnchorA ? joint.groundAnchorA : joint.groundAnchorB) = to;
        if (part == JointPart::AnchorA || part == JointPart::BothAnchors) {
            if (joint.type == Mouse)
                joint.target = to;
            else
                joint.anchorA = withinLimits(poseA.toLocal(to));
        }
        if (part == JointPart::AnchorB || part == JointPart::BothAnchors)
            joint.anchorB = withinLimits(poseB.toLocal(to));
        if (const std::optional<JointPlace> after = placeOf(level, joint))
            followAnchors(joint, *before, *after);
    }
}

} // namespace kerf
