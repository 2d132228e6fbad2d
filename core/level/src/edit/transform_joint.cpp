#include "edit/transform_parts.h"

#include <kerf/layout/joint_types.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/instance_parts.h>
#include <kerf/level/ropes.h>

namespace kerf {
namespace {

// One end of a joint: how its body moves, and how its anchor does. A null transform leaves it in place.
struct End {
    Pose oldPose; ///< Of its body, or of the instance that brings that.
    Pose pose;
    const Transform* ofBody = nullptr;
    const Transform* ofAnchor = nullptr;

    bool keepsAnchor() const
    {
        return ofBody && ofAnchor ? *ofBody == *ofAnchor && ofBody->isRigid() : ofBody == ofAnchor;
    }
    Vec2 moved(Vec2 world) const { return ofAnchor ? ofAnchor->ofPoint(world) : world; }
    Vec2 anchor(Vec2 local) const
    {
        return keepsAnchor() ? local : withoutRoundoff(pose.toLocal(moved(oldPose.toWorld(local))));
    }
};

bool isLighter(const Body& a, const Body& b)
{
    const auto weight = [](const Body& body) { return std::pair(body.type != BodyType::Dynamic, area(body)); };
    return weight(a) < weight(b);
}

// A pin goes with an instance that moves or with what holds a rope, and otherwise with the lighter body.
bool pinFollowsA(const Joint& joint, const Level& level, const Transforms& transforms)
{
    if (joint.type == JointType::Mouse || joint.type == JointType::Motor)
        return false;
    const auto isMovedInstance = [&](const Id& id) { return transforms.of(id) && level.instances.find(id); };
    if (isMovedInstance(joint.bodyA) != isMovedInstance(joint.bodyB))
        return isMovedInstance(joint.bodyA);
    const auto a = heldBody(level, joint, &Joint::bodyA);
    const auto b = heldBody(level, joint, &Joint::bodyB);
    if (a && findRope(level, joint.group))
        return a->group != joint.group;
    return a && b && isLighter(*a, *b);
}

// How much further an instance's frame has turned than a body's would have.
double extraTurnOf(const End& end)
{
    return end.ofBody ? end.pose.angle - end.ofBody->ofAngle(end.oldPose.angle) : 0;
}

void scaleLimits(Joint& joint, double factor)
{
    joint.lowerLimit = withoutRoundoff(joint.lowerLimit * factor);
    joint.upperLimit = withoutRoundoff(joint.upperLimit * factor);
    if (factor < 0)
        std::swap(joint.lowerLimit, joint.upperLimit);
}

double ratioOfSpans(const Segment& now, const Segment& old)
{
    const double oldSpan = distance(old.from, old.to);
    return oldSpan > 1e-9 ? withoutRoundoff(distance(now.from, now.to) / oldSpan) : 1;
}

void transformAxis(Joint& joint, const End& a)
{
    if (a.keepsAnchor())
        return;
    const Vec2 old = rotated(joint.axis, a.oldPose.angle);
    const Vec2 now = a.ofAnchor ? a.ofAnchor->ofVector(old) : old;
    const double stretch = ratioOfSpans({{}, now}, {{}, old});
    joint.axis = withoutRoundoff(rotated(now, -a.pose.angle) / stretch);
    scaleLimits(joint, stretch);
}

void transformLengths(Joint& joint, const Joint& old, const End& a, const End& b, const Transform* ofWhole)
{
    const Segment before{a.oldPose.toWorld(old.anchorA), b.oldPose.toWorld(old.anchorB)};
    const Segment now{a.pose.toWorld(joint.anchorA), b.pose.toWorld(joint.anchorB)};
    if (joint.type == JointType::Distance) {
        const double stretch = ratioOfSpans(now, before);
        joint.length = withoutRoundoff(joint.length * stretch);
        scaleLimits(joint, stretch);
        return;
    }
    if (ofWhole) {
        joint.groundAnchorA = ofWhole->ofPoint(joint.groundAnchorA);
        joint.groundAnchorB = ofWhole->ofPoint(joint.groundAnchorB);
    }
    joint.lengthA *= ratioOfSpans({joint.groundAnchorA, now.from}, {old.groundAnchorA, before.from});
    joint.lengthB *= ratioOfSpans({joint.groundAnchorB, now.to}, {old.groundAnchorB, before.to});
}

void mirror(Joint& joint, const Level& level)
{
    using enum JointType;
    joint.referenceAngle = withoutRoundoff(-joint.referenceAngle);
    if (joint.type == Revolute)
        scaleLimits(joint, -1);
    if (joint.type == Revolute || joint.type == Wheel)
        joint.motorSpeed = withoutRoundoff(-joint.motorSpeed);
    const auto first = level.joints.find(joint.joint1);
    const auto second = level.joints.find(joint.joint2);
    // A turn changes its sign in a mirror, and a slide along its own axis does not.
    if (joint.type == Gear && first && second && first->type != second->type)
        joint.ratio = -joint.ratio;
}

} // namespace

std::optional<Joint> transformedJoint(const Joint& joint, const Level& before, const Level& after,
                                      const Transforms& transforms)
{
    using enum JointType;
    const Transform* own = transforms.of(joint.id);
    const Transform* ofA = transforms.of(joint.bodyA);
    const Transform* ofB = transforms.of(joint.bodyB);
    if (!own && !ofA && !ofB)
        return std::nullopt;
    const std::optional<Pose> oldA = jointFrameOf(before, joint.bodyA);
    const std::optional<Pose> oldB = jointFrameOf(before, joint.bodyB);
    if (!oldA || !oldB)
        return std::nullopt;
    const bool movesBoth = ofA && ofB && *ofA == *ofB;
    const Transform* ofWhole = movesBoth ? ofA : own;
    const bool hasTwoPlaces = joint.type == Distance || joint.type == Pulley;
    const bool followsA = !ofWhole && pinFollowsA(joint, before, transforms);
    const Transform* ofPin = ofWhole ? ofWhole : followsA ? ofA : ofB;
    const End a{*oldA, jointFrameOf(after, joint.bodyA).value_or(*oldA), ofA, hasTwoPlaces && !ofWhole ? ofA : ofPin};
    const End b{*oldB, jointFrameOf(after, joint.bodyB).value_or(*oldB), ofB, hasTwoPlaces && !ofWhole ? ofB : ofPin};

    Joint transformed = joint;
    if (joint.type == Motor) {
        transformed.linearOffset = End{a.oldPose, a.pose, ofA, ofB}.anchor(joint.linearOffset);
    } else if (joint.type == Mouse) {
        transformed.anchorB = b.anchor(joint.anchorB);
        transformed.target = b.moved(joint.target);
    } else if (joint.type != Gear) {
        transformed.anchorA = a.anchor(joint.anchorA);
        transformed.anchorB = b.anchor(joint.anchorB);
    }
    if (hasTwoPlaces)
        transformLengths(transformed, joint, a, b, ofWhole);
    if (hasAxis(joint.type))
        transformAxis(transformed, a);

    const bool mirrors = movesBoth && ofA->mirrors();
    if (mirrors)
        mirror(transformed, before);
    // Turning one body of a hinge poses it within its limits. The other joints would wrench it back. Whole turns that
    // an angle has dropped count too.
    if (joint.type == Weld || joint.type == Prismatic || joint.type == Motor || (joint.type == Revolute && movesBoth)) {
        const double oldAngle = (oldB->angle - oldA->angle) * (mirrors ? -1 : 1);
        transformed.referenceAngle += withoutRoundoff(b.pose.angle - a.pose.angle - oldAngle);
    } else if (joint.type == Revolute) {
        transformed.referenceAngle += withoutRoundoff(extraTurnOf(b) - extraTurnOf(a));
    }
    return transformed;
}

} // namespace kerf
