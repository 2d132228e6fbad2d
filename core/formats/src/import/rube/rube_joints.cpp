#include "import/common/scanner.h"
#include "import/rube/rube_values.h"

#include <kerf/layout/schema.h>

namespace kerf {
namespace {

using enum JointType;

Id jointId(const LevelBuilder& builder, size_t index)
{
    return builder.idFor("~joint " + std::to_string(index));
}

void readAxis(const RubeObject& source, JointSettings& joint, LevelBuilder& builder)
{
    joint.axis =
        source.vector(findNonNull(source.source(), "localAxisA") ? "localAxisA" : "localAxis1", limits::coordinate);
    if (length(joint.axis) < 1e-6) {
        joint.axis = joint.type == Wheel ? Vec2{0, 1} : Vec2{1, 0};
        builder.repaired(Message::tr("joints whose axis had no direction got the usual one"), source.place());
    }
}

void readLimitAndMotor(const RubeObject& source, JointSettings& joint, LevelBuilder& builder)
{
    const auto along = [&](std::string_view key) {
        return joint.type == Prismatic ? source.length(key, limits::signedValue)
                                       : source.number(key, limits::signedValue);
    };
    joint.enableLimit = source.flag("enableLimit");
    joint.lowerLimit = along("lowerLimit");
    joint.upperLimit = along("upperLimit");
    if (joint.lowerLimit > joint.upperLimit) {
        std::swap(joint.lowerLimit, joint.upperLimit);
        builder.repaired(Message::tr("joints whose limits were the wrong way round"), source.place());
    }
    joint.enableMotor = source.flag("enableMotor");
    joint.motorSpeed = along("motorSpeed");
    if (joint.type == Prismatic)
        joint.maxForce = source.number("maxMotorForce", limits::effort);
    else
        joint.maxTorque = source.number("maxMotorTorque", limits::effort);
}

JointSettings settingsOf(const RubeObject& source, JointType type, LevelBuilder& builder)
{
    const auto is = [&](std::initializer_list<JointType> types) { return std::ranges::count(types, type) > 0; };
    JointSettings joint{type, source.flag("collideConnected")};
    if (!is({Motor, Gear, Mouse})) {
        joint.anchorA = source.point("anchorA");
        joint.anchorB = source.point("anchorB");
    }
    if (is({Prismatic, Wheel}))
        readAxis(source, joint, builder);
    if (is({Revolute, Prismatic, Weld, Motor}))
        joint.referenceAngle = source.number("refAngle", limits::signedValue);
    if (is({Revolute, Prismatic, Wheel}))
        readLimitAndMotor(source, joint, builder);
    if (is({Distance, Weld, Wheel, Mouse})) {
        joint.frequency = source.number(type == Wheel ? "springFrequency" : "frequency", limits::coefficient);
        joint.dampingRatio = source.number(type == Wheel ? "springDampingRatio" : "dampingRatio", limits::coefficient);
    }
    if (is({Friction, Motor, Mouse}))
        joint.maxForce = source.number("maxForce", limits::effort);
    if (is({Friction, Motor}))
        joint.maxTorque = source.number("maxTorque", limits::effort);
    if (is({Pulley, Gear}))
        joint.ratio = source.number("ratio", limits::signedValue);
    if (type == Distance) {
        joint.length = source.length("length");
    } else if (type == Motor) {
        joint.linearOffset = source.point(findNonNull(source.source(), "linearOffset") ? "linearOffset" : "anchorA");
        joint.correctionFactor = source.number("correctionFactor", limits::share);
    } else if (type == Pulley) {
        joint.groundAnchorA = source.point("groundAnchorA");
        joint.groundAnchorB = source.point("groundAnchorB");
        joint.lengthA = source.length("lengthA");
        joint.lengthB = source.length("lengthB");
    } else if (type == Mouse) {
        joint.target = source.point("target");
    }
    return joint;
}

// A gear between a slider and a hinge relates a length to an angle, so its ratio goes with the scale.
void coupleGear(Joint& gear, const RubeObject& source, const std::vector<CheckedJson>& joints,
                const std::vector<size_t>& couplable, LevelBuilder& builder)
{
    const auto first = source.index("joint1", couplable.size());
    const auto second = source.index("joint2", couplable.size());
    if (!first || !second)
        return;
    const auto unitOf = [&](size_t i) {
        return textOr(joints[couplable[i]], "type") == "prismatic" ? builder.options().scale : 1;
    };
    gear.joint1 = jointId(builder, couplable[*first]);
    gear.joint2 = jointId(builder, couplable[*second]);
    gear.ratio =
        builder.within(limits::signedValue, gear.ratio * (unitOf(*first) / unitOf(*second)), "ratio", source.place());
}

} // namespace

void readRubeJoints(const CheckedJson& root, const Unpacker& unpacker, LevelBuilder& builder)
{
    const std::vector<CheckedJson> bodies = itemsAt(root, "body");
    const std::vector<CheckedJson> joints = itemsAt(root, "joint");
    // The loader builds gears last, so a gear's indices count only the other joints.
    std::vector<size_t> couplable;
    for (size_t i = 0; i < joints.size(); ++i) {
        if (textOr(joints[i], "type") != "gear")
            couplable.push_back(i);
    }
    for (size_t i = 0; i < joints.size(); ++i) {
        const RubeObject source(joints[i], builder, "joint", i);
        const std::string typeName = textOr(joints[i], "type");
        const auto known = std::ranges::find(jointTypeNames, typeName == "rope" ? "distance" : typeName);
        const auto bodyA = source.index("bodyA", bodies.size());
        const auto bodyB = source.index("bodyB", bodies.size());
        if (known == jointTypeNames.end()) {
            builder.leftOut(Message::tr("joints of the unknown type \"%1\"").arg(excerpt(typeName)), source.place());
            continue;
        }
        if (!bodyA || !bodyB) {
            builder.leftOut(Message::tr("joints to a body that is not in the file"), source.place());
            continue;
        }
        Joint joint{{jointId(builder, i)},
                    settingsOf(source, static_cast<JointType>(known - jointTypeNames.begin()), builder),
                    rubeBodyId(builder, *bodyA),
                    rubeBodyId(builder, *bodyB)};
        source.describe(joint);
        if (const auto metadata = takeMetadata(joint.properties, metadataKey::object))
            atPlace(source.place(), [&] { unpacker.joint(*metadata, joint); });
        if (typeName == "rope") {
            joint.enableLimit = true;
            joint.length = joint.upperLimit = source.length("maxLength");
            builder.repaired(Message::tr("rope joints became distance joints with a maximum length"), source.place());
        } else if (joint.type == Mouse) {
            const RubeObject held = source.part(bodies[*bodyB]);
            joint.anchorB = Pose{held.point("position"), held.number("angle")}.toLocal(source.point("anchorB"));
        } else if (joint.type == Gear) {
            coupleGear(joint, source, joints, couplable, builder);
        }
        builder.addJoint(std::move(joint));
    }
}

} // namespace kerf
