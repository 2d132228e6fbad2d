#include "export/rube/rube_writer.h"
#include "metadata/metadata.h"

#include <kerf/layout/schema.h>

namespace kerf {
namespace {

void writeLimitAndMotor(RubeWriter& out, const LayoutJoint& joint)
{
    using enum JointType;
    if (joint.type != Wheel) {
        out.key("enableLimit").flag(joint.enableLimit);
        out.key("lowerLimit").number(joint.lowerLimit);
        out.key("upperLimit").number(joint.upperLimit);
    }
    out.key("enableMotor").flag(joint.enableMotor);
    out.key("motorSpeed").number(joint.motorSpeed);
    if (joint.type == Prismatic)
        out.key("maxMotorForce").number(joint.maxForce);
    else
        out.key("maxMotorTorque").number(joint.maxTorque);
}

void writeOwnKeys(RubeWriter& out, const LayoutJoint& joint, const Layout& layout)
{
    using enum JointType;
    if (joint.type == Distance) {
        out.key("length").number(joint.length);
    } else if (joint.type == Motor) {
        // Loaders from before R.U.B.E 1.7 look for the offset in anchorA.
        out.vector("anchorA", joint.linearOffset);
        out.vector("linearOffset", joint.linearOffset);
        out.key("correctionFactor").number(joint.correctionFactor);
    } else if (joint.type == Pulley) {
        out.vector("groundAnchorA", joint.groundAnchorA);
        out.vector("groundAnchorB", joint.groundAnchorB);
        out.key("lengthA").number(joint.lengthA);
        out.key("lengthB").number(joint.lengthB);
    } else if (joint.type == Gear) {
        out.key("joint1").integer(joint.joint1);
        out.key("joint2").integer(joint.joint2);
    } else if (joint.type == Mouse) {
        out.vector("target", joint.target);
        out.vector("anchorB", layout.bodies[joint.bodyB].pose.toWorld(joint.anchorB));
    }
}

} // namespace

void writeRubeJoint(RubeWriter& out, const LayoutJoint& joint, const Layout& layout, ObjectNotes& notes)
{
    using enum JointType;
    const bool isRope =
        joint.type == Distance && joint.enableLimit && joint.frequency == 0 && joint.lowerLimit < joint.upperLimit;
    const auto is = [&](std::initializer_list<JointType> types) { return std::ranges::count(types, joint.type) > 0; };
    if (isRope ? joint.lowerLimit > 0 : joint.enableLimit && is({Distance, Wheel})) {
        notes.add(Message::tr("R.U.B.E has no limit on a wheel or a spring, and no least length of a rope"),
                  noteLabel(joint, layout));
    }
    out.beginObject();
    out.key("name").text(joint.name);
    out.key("type").text(isRope ? "rope" : jointTypeNames[static_cast<size_t>(joint.type)]);
    out.key("bodyA").integer(joint.bodyA);
    out.key("bodyB").integer(joint.bodyB);
    out.key("collideConnected").flag(joint.collideConnected);
    if (!is({Motor, Gear, Mouse})) {
        out.vector("anchorA", joint.anchorA);
        out.vector("anchorB", joint.anchorB);
    }
    // Box2D takes a wheel's axis as it comes.
    if (is({Prismatic, Wheel}))
        out.vector("localAxisA", joint.axis / length(joint.axis));
    if (is({Revolute, Prismatic, Weld, Motor}))
        out.key("refAngle").number(joint.referenceAngle);
    if (is({Revolute, Prismatic, Wheel}))
        writeLimitAndMotor(out, joint);
    if (is({Distance, Weld, Wheel, Mouse}) && !isRope) {
        out.key(is({Wheel}) ? "springFrequency" : "frequency").number(joint.frequency);
        out.key(is({Wheel}) ? "springDampingRatio" : "dampingRatio").number(joint.dampingRatio);
    }
    if (is({Friction, Motor, Mouse}))
        out.key("maxForce").number(joint.maxForce);
    if (is({Friction, Motor}))
        out.key("maxTorque").number(joint.maxTorque);
    if (is({Pulley, Gear}))
        out.key("ratio").number(joint.ratio);
    if (isRope)
        out.key("maxLength").number(joint.upperLimit);
    else
        writeOwnKeys(out, joint, layout);
    out.customProperties(joint.properties, metadataKey::object, packJoint(joint, HostFormat::Rube));
    out.endObject();
}

} // namespace kerf
