#include <kerf/layout/joint_types.h>
#include <kerf/layout/schema.h>

#include <kerf/layout/fault_causes.h>

namespace kerf {
namespace {

constexpr double minAxisLength = 1e-6;
constexpr double minPulleyRatio = 1e-6;
constexpr double minFrequency = 1e-6;

Message endsFault(const Layout& layout, const LayoutJoint& joint)
{
    for (const int body : {joint.bodyA, joint.bodyB}) {
        if (!isIndexInto(layout.bodies, body))
            return Message::tr("there is no body %1").arg(body);
    }
    return joint.bodyA == joint.bodyB ? Message::tr("it has the same body at both ends") : Message();
}

Message gearFault(const Layout& layout, const LayoutJoint& gear, size_t gearIndex)
{
    for (const int index : {gear.joint1, gear.joint2}) {
        if (index < 0 || static_cast<size_t>(index) >= gearIndex)
            return Message::tr("a gear must couple two joints that come before it");
        const LayoutJoint& joint = layout.joints[index];
        if (joint.type != JointType::Revolute && joint.type != JointType::Prismatic)
            return Message::tr("a gear can couple only revolute and prismatic joints");
        if (!endsFault(layout, joint).isEmpty())
            return Message::tr("a joint that it couples is not sound");
        const LayoutBody& driven = layout.bodies[joint.bodyB];
        if (driven.type != BodyType::Dynamic)
            return Message::tr("body B of each joint that a gear couples must be dynamic");
        if (driven.enabled && !layout.bodies[joint.bodyA].enabled)
            return Message::tr("body A of each joint that a gear couples must be enabled");
    }
    if (layout.joints[gear.joint1].bodyB == layout.joints[gear.joint2].bodyB)
        return Message::tr("the two joints that a gear couples cannot have the same body B");
    return {};
}

} // namespace

Message jointSettingsFault(const JointSettings& joint)
{
    using enum JointType;
    Message outOfRange = firstOutOfRange(
        [&](Fields& fields) { describeJointSettings(fields, const_cast<JointSettings&>(joint), Spelling::Full); });
    if (!outOfRange.isEmpty())
        return outOfRange;
    // Box2D checks a prismatic joint's limits even while they are off.
    if (hasLimit(joint.type) && (joint.enableLimit || joint.type == Prismatic) && joint.lowerLimit > joint.upperLimit)
        return Message::tr("its lower limit is above its upper limit");
    if (hasAxis(joint.type) && length(joint.axis) < minAxisLength)
        return Message::tr("its axis has no direction");
    if (hasSpring(joint.type) && joint.frequency > 0 && joint.frequency < minFrequency)
        return Message::tr("Box2D cannot compute with a frequency of %1 Hz").arg(joint.frequency);
    if (joint.type == Pulley && joint.ratio < minPulleyRatio)
        return Message::tr("a pulley's ratio must be above zero");
    return {};
}

Message jointFault(const Layout& layout, size_t index)
{
    const LayoutJoint& joint = layout.joints[index];
    for (const Message& cause : {endsFault(layout, joint), jointSettingsFault(joint)}) {
        if (!cause.isEmpty())
            return cause;
    }
    return joint.type == JointType::Gear ? gearFault(layout, joint, index) : Message();
}

} // namespace kerf
