#include "joints.h"

#include <tuple>
#include <variant>

namespace kerf::box2d3 {
namespace {

// Without the bodies and the anchors.
using JointDef = std::variant<b2FilterJointDef, b2RevoluteJointDef, b2PrismaticJointDef, b2WheelJointDef,
                              b2DistanceJointDef, b2WeldJointDef, b2MotorJointDef, b2MouseJointDef>;

b2RevoluteJointDef readRevolute(b2JointId joint)
{
    b2RevoluteJointDef def = b2DefaultRevoluteJointDef();
    def.referenceAngle = b2Joint_GetReferenceAngle(joint);
    def.targetAngle = b2RevoluteJoint_GetTargetAngle(joint);
    def.enableSpring = b2RevoluteJoint_IsSpringEnabled(joint);
    def.hertz = b2RevoluteJoint_GetSpringHertz(joint);
    def.dampingRatio = b2RevoluteJoint_GetSpringDampingRatio(joint);
    def.enableLimit = b2RevoluteJoint_IsLimitEnabled(joint);
    def.lowerAngle = b2RevoluteJoint_GetLowerLimit(joint);
    def.upperAngle = b2RevoluteJoint_GetUpperLimit(joint);
    def.enableMotor = b2RevoluteJoint_IsMotorEnabled(joint);
    def.maxMotorTorque = b2RevoluteJoint_GetMaxMotorTorque(joint);
    def.motorSpeed = b2RevoluteJoint_GetMotorSpeed(joint);
    return def;
}

b2PrismaticJointDef readPrismatic(b2JointId joint)
{
    b2PrismaticJointDef def = b2DefaultPrismaticJointDef();
    def.localAxisA = b2Joint_GetLocalAxisA(joint);
    def.referenceAngle = b2Joint_GetReferenceAngle(joint);
    def.targetTranslation = b2PrismaticJoint_GetTargetTranslation(joint);
    def.enableSpring = b2PrismaticJoint_IsSpringEnabled(joint);
    def.hertz = b2PrismaticJoint_GetSpringHertz(joint);
    def.dampingRatio = b2PrismaticJoint_GetSpringDampingRatio(joint);
    def.enableLimit = b2PrismaticJoint_IsLimitEnabled(joint);
    def.lowerTranslation = b2PrismaticJoint_GetLowerLimit(joint);
    def.upperTranslation = b2PrismaticJoint_GetUpperLimit(joint);
    def.enableMotor = b2PrismaticJoint_IsMotorEnabled(joint);
    def.maxMotorForce = b2PrismaticJoint_GetMaxMotorForce(joint);
    def.motorSpeed = b2PrismaticJoint_GetMotorSpeed(joint);
    return def;
}

b2WheelJointDef readWheel(b2JointId joint)
{
    b2WheelJointDef def = b2DefaultWheelJointDef();
    def.localAxisA = b2Joint_GetLocalAxisA(joint);
    def.enableSpring = b2WheelJoint_IsSpringEnabled(joint);
    def.hertz = b2WheelJoint_GetSpringHertz(joint);
    def.dampingRatio = b2WheelJoint_GetSpringDampingRatio(joint);
    def.enableLimit = b2WheelJoint_IsLimitEnabled(joint);
    def.lowerTranslation = b2WheelJoint_GetLowerLimit(joint);
    def.upperTranslation = b2WheelJoint_GetUpperLimit(joint);
    def.enableMotor = b2WheelJoint_IsMotorEnabled(joint);
    def.maxMotorTorque = b2WheelJoint_GetMaxMotorTorque(joint);
    def.motorSpeed = b2WheelJoint_GetMotorSpeed(joint);
    return def;
}

b2DistanceJointDef readDistance(b2JointId joint)
{
    b2DistanceJointDef def = b2DefaultDistanceJointDef();
    def.length = b2DistanceJoint_GetLength(joint);
    def.enableSpring = b2DistanceJoint_IsSpringEnabled(joint);
    def.hertz = b2DistanceJoint_GetSpringHertz(joint);
    def.dampingRatio = b2DistanceJoint_GetSpringDampingRatio(joint);
    def.enableLimit = b2DistanceJoint_IsLimitEnabled(joint);
    def.minLength = b2DistanceJoint_GetMinLength(joint);
    def.maxLength = b2DistanceJoint_GetMaxLength(joint);
    def.enableMotor = b2DistanceJoint_IsMotorEnabled(joint);
    def.maxMotorForce = b2DistanceJoint_GetMaxMotorForce(joint);
    def.motorSpeed = b2DistanceJoint_GetMotorSpeed(joint);
    return def;
}

b2WeldJointDef readWeld(b2JointId joint)
{
    b2WeldJointDef def = b2DefaultWeldJointDef();
    def.referenceAngle = b2Joint_GetReferenceAngle(joint);
    def.linearHertz = b2WeldJoint_GetLinearHertz(joint);
    def.angularHertz = b2WeldJoint_GetAngularHertz(joint);
    def.linearDampingRatio = b2WeldJoint_GetLinearDampingRatio(joint);
    def.angularDampingRatio = b2WeldJoint_GetAngularDampingRatio(joint);
    return def;
}

b2MotorJointDef readMotor(b2JointId joint)
{
    b2MotorJointDef def = b2DefaultMotorJointDef();
    def.linearOffset = b2MotorJoint_GetLinearOffset(joint);
    def.angularOffset = b2MotorJoint_GetAngularOffset(joint);
    def.maxForce = b2MotorJoint_GetMaxForce(joint);
    def.maxTorque = b2MotorJoint_GetMaxTorque(joint);
    def.correctionFactor = b2MotorJoint_GetCorrectionFactor(joint);
    return def;
}

b2MouseJointDef readMouse(b2JointId joint)
{
    b2MouseJointDef def = b2DefaultMouseJointDef();
    def.target = b2MouseJoint_GetTarget(joint);
    def.hertz = b2MouseJoint_GetSpringHertz(joint);
    def.dampingRatio = b2MouseJoint_GetSpringDampingRatio(joint);
    def.maxForce = b2MouseJoint_GetMaxForce(joint);
    return def;
}

JointDef readJoint(b2JointId joint)
{
    switch (b2Joint_GetType(joint)) {
    case b2_revoluteJoint:
        return readRevolute(joint);
    case b2_prismaticJoint:
        return readPrismatic(joint);
    case b2_wheelJoint:
        return readWheel(joint);
    case b2_distanceJoint:
        return readDistance(joint);
    case b2_weldJoint:
        return readWeld(joint);
    case b2_motorJoint:
        return readMotor(joint);
    case b2_mouseJoint:
        return readMouse(joint);
    default:
        return b2DefaultFilterJointDef();
    }
}

template <class Def>
using JointMaker = b2JointId (*)(b2WorldId, const Def*);

const std::tuple jointMakers{&b2CreateFilterJoint, &b2CreateRevoluteJoint, &b2CreatePrismaticJoint,
                             &b2CreateWheelJoint,  &b2CreateDistanceJoint, &b2CreateWeldJoint,
                             &b2CreateMotorJoint,  &b2CreateMouseJoint};

void setFlag(KerfJointSettings& settings, uint32_t flag, bool isSet)
{
    settings.flags = (settings.flags & ~flag) | flagIf(isSet, flag);
}

// Each kind of definition has some of these.
template <class Def>
void takeMembers(const Def& def, KerfJointSettings& settings)
{
    constexpr bool isDistance = std::is_same_v<Def, b2DistanceJointDef>;
    if constexpr (requires { def.enableLimit; })
        setFlag(settings, KERF_ENABLE_LIMIT, def.enableLimit);
    if constexpr (requires { def.enableMotor; } && !isDistance) {
        setFlag(settings, KERF_ENABLE_MOTOR, def.enableMotor);
        settings.motorSpeed = def.motorSpeed;
    }
    if constexpr (requires { def.lowerAngle; })
        std::tie(settings.lowerLimit, settings.upperLimit) = std::pair(def.lowerAngle, def.upperAngle);
    if constexpr (requires { def.lowerTranslation; })
        std::tie(settings.lowerLimit, settings.upperLimit) = std::pair(def.lowerTranslation, def.upperTranslation);
    if constexpr (requires { def.maxMotorTorque; })
        settings.maxTorque = def.maxMotorTorque;
    if constexpr (requires { def.maxMotorForce; })
        settings.maxForce = def.maxMotorForce;
    if constexpr (requires { def.maxTorque; })
        settings.maxTorque = def.maxTorque;
    if constexpr (requires { def.maxForce; })
        settings.maxForce = def.maxForce;
    if constexpr (requires { def.target; })
        settings.target = fromBox2D(def.target);
    if constexpr (requires { def.angularOffset; })
        settings.referenceAngle = def.angularOffset;
    if constexpr (requires { def.hertz; })
        std::tie(settings.frequency, settings.dampingRatio) = std::pair(def.hertz, def.dampingRatio);
    if constexpr (requires { def.angularHertz; })
        std::tie(settings.frequency, settings.dampingRatio) = std::pair(def.angularHertz, def.angularDampingRatio);
    if constexpr (requires { def.enableSpring; })
        settings.frequency = def.enableSpring ? settings.frequency : 0;
    if constexpr (isDistance) {
        settings.length = def.length;
        if (def.enableLimit)
            std::tie(settings.lowerLimit, settings.upperLimit) = std::pair(def.minLength, def.maxLength);
    }
}

} // namespace

JointEnds endsOf(b2JointId joint)
{
    return {{b2Joint_GetBodyA(joint), b2Joint_GetBodyB(joint)},
            {b2Joint_GetLocalAnchorA(joint), b2Joint_GetLocalAnchorB(joint)}};
}

b2JointId copyJoint(b2JointId joint, const JointEnds& ends)
{
    const auto create = [&]<class Def>(Def def) {
        def.bodyIdA = ends.bodies[0];
        def.bodyIdB = ends.bodies[1];
        def.userData = b2Joint_GetUserData(joint);
        if constexpr (requires { def.collideConnected; })
            def.collideConnected = b2Joint_GetCollideConnected(joint);
        return std::get<JointMaker<Def>>(jointMakers)(b2Joint_GetWorld(joint), &def);
    };
    const b2JointId copy = std::visit(create, readJoint(joint));
    b2Joint_SetLocalAnchorA(copy, ends.anchors[0]);
    b2Joint_SetLocalAnchorB(copy, ends.anchors[1]);
    float hertz = 0;
    float dampingRatio = 0;
    b2Joint_GetConstraintTuning(joint, &hertz, &dampingRatio);
    b2Joint_SetConstraintTuning(copy, hertz, dampingRatio);
    return copy;
}

void readChanges(b2JointId joint, KerfJointSettings& settings)
{
    std::visit([&](const auto& def) { takeMembers(def, settings); }, readJoint(joint));
    setFlag(settings, KERF_HAS_STIFFNESS, false);
    setFlag(settings, KERF_COLLIDE_CONNECTED, b2Joint_GetCollideConnected(joint));
    const auto [bodies, anchors] = endsOf(joint);
    if (settings.type == KERF_MOTOR) {
        const b2Vec2 offset = b2Body_GetLocalVector(bodies[0], b2MotorJoint_GetLinearOffset(joint));
        const b2Rot turn = b2MakeRot(narrow(settings.referenceAngle));
        settings.linearOffset = fromBox2D(anchors[0] + offset - b2RotateVector(turn, anchors[1]));
    } else {
        settings.anchorA = fromBox2D(anchors[0]);
        settings.anchorB = fromBox2D(anchors[1]);
    }
}

} // namespace kerf::box2d3
