#include "joints.h"

#include <algorithm>
#include <numbers>

namespace kerf::box2d3 {
namespace {

// Box2D aborts on a revolute joint with a wider limit.
constexpr float widestAngle = 0.99F * B2_PI;
constexpr float shortestRod = 0.005F;

struct JointPlan {
    const KerfJointSettings& settings;
    b2BodyId a, b;

    bool has(uint32_t flag) const { return settings.flags & flag; }
    float referenceAngle() const { return narrow(std::remainder(settings.referenceAngle, 2 * std::numbers::pi)); }
};

template <class Def>
Def between(Def def, const JointPlan& plan)
{
    def.bodyIdA = plan.a;
    def.bodyIdB = plan.b;
    def.collideConnected = plan.has(KERF_COLLIDE_CONNECTED);
    if constexpr (requires { def.localAnchorA; }) {
        def.localAnchorA = toBox2D(plan.settings.anchorA);
        def.localAnchorB = toBox2D(plan.settings.anchorB);
    }
    return def;
}

// `resistance` gives a mass or an inertia, which is zero for a body that does not give way.
void setSpring(float& hertz, float& dampingRatio, const JointPlan& plan, float (*resistance)(b2BodyId))
{
    const KerfJointSettings& settings = plan.settings;
    hertz = narrow(settings.frequency);
    dampingRatio = narrow(settings.dampingRatio);
    if (!plan.has(KERF_HAS_STIFFNESS))
        return;
    const double a = resistance(plan.a);
    const double b = resistance(plan.b);
    const double both = a > 0 && b > 0 ? a * b / (a + b) : a + b;
    const double rate = both > 0 ? std::sqrt(settings.stiffness / both) : 0;
    hertz = narrow(rate / (2 * std::numbers::pi));
    dampingRatio = rate > 0 ? narrow(settings.damping / (2 * both * rate)) : 0;
}

template <class Def>
Def sliding(const Def& defaults, const JointPlan& plan)
{
    const KerfJointSettings& settings = plan.settings;
    Def def = between(defaults, plan);
    const double length = std::hypot(settings.axis.x, settings.axis.y);
    def.localAxisA = toBox2D({settings.axis.x / length, settings.axis.y / length});
    def.enableLimit = plan.has(KERF_ENABLE_LIMIT);
    def.lowerTranslation = narrow(settings.lowerLimit);
    def.upperTranslation = narrow(std::max(settings.lowerLimit, settings.upperLimit));
    def.enableMotor = plan.has(KERF_ENABLE_MOTOR);
    def.motorSpeed = narrow(settings.motorSpeed);
    return def;
}

b2JointId createRevolute(const JointPlan& plan)
{
    const KerfJointSettings& settings = plan.settings;
    b2RevoluteJointDef def = between(b2DefaultRevoluteJointDef(), plan);
    def.referenceAngle = plan.referenceAngle();
    def.enableLimit = plan.has(KERF_ENABLE_LIMIT);
    def.lowerAngle = std::clamp(narrow(settings.lowerLimit), -widestAngle, widestAngle);
    def.upperAngle = std::clamp(narrow(settings.upperLimit), def.lowerAngle, widestAngle);
    def.enableMotor = plan.has(KERF_ENABLE_MOTOR);
    def.motorSpeed = narrow(settings.motorSpeed);
    def.maxMotorTorque = narrow(settings.maxTorque);
    return b2CreateRevoluteJoint(b2Body_GetWorld(plan.b), &def);
}

b2JointId createPrismatic(const JointPlan& plan)
{
    b2PrismaticJointDef def = sliding(b2DefaultPrismaticJointDef(), plan);
    def.referenceAngle = plan.referenceAngle();
    def.maxMotorForce = narrow(plan.settings.maxForce);
    return b2CreatePrismaticJoint(b2Body_GetWorld(plan.b), &def);
}

b2JointId createWheel(const JointPlan& plan)
{
    b2WheelJointDef def = sliding(b2DefaultWheelJointDef(), plan);
    def.maxMotorTorque = narrow(plan.settings.maxTorque);
    setSpring(def.hertz, def.dampingRatio, plan, b2Body_GetMass);
    def.enableSpring = def.hertz > 0;
    return b2CreateWheelJoint(b2Body_GetWorld(plan.b), &def);
}

b2JointId createDistance(const JointPlan& plan)
{
    const KerfJointSettings& settings = plan.settings;
    b2DistanceJointDef def = between(b2DefaultDistanceJointDef(), plan);
    setSpring(def.hertz, def.dampingRatio, plan, b2Body_GetMass);
    def.enableLimit = plan.has(KERF_ENABLE_LIMIT);
    // With equal limits Box2D holds the length, and not the limits.
    const bool isRod = def.enableLimit && settings.lowerLimit >= settings.upperLimit;
    def.length = std::max(narrow(isRod ? settings.upperLimit : settings.length), shortestRod);
    def.enableSpring = def.hertz > 0 || def.enableLimit;
    if (def.enableLimit) {
        def.minLength = narrow(settings.lowerLimit);
        def.maxLength = narrow(settings.upperLimit);
    }
    return b2CreateDistanceJoint(b2Body_GetWorld(plan.b), &def);
}

b2JointId createWeld(const JointPlan& plan)
{
    b2WeldJointDef def = between(b2DefaultWeldJointDef(), plan);
    def.referenceAngle = plan.referenceAngle();
    setSpring(def.angularHertz, def.angularDampingRatio, plan, b2Body_GetRotationalInertia);
    return b2CreateWeldJoint(b2Body_GetWorld(plan.b), &def);
}

// A friction joint is a motor joint that corrects nothing.
b2JointId createMotor(const JointPlan& plan, int subStepCount)
{
    const KerfJointSettings& settings = plan.settings;
    const bool isFriction = settings.type == KERF_FRICTION;
    b2MotorJointDef def = between(b2DefaultMotorJointDef(), plan);
    def.angularOffset = plan.referenceAngle();
    def.maxForce = narrow(settings.maxForce);
    def.maxTorque = narrow(settings.maxTorque);
    // Box2D 3 applies it in each sub-step.
    def.correctionFactor = isFriction ? 0 : narrow(settings.correctionFactor / subStepCount);
    const b2JointId joint = b2CreateMotorJoint(b2Body_GetWorld(plan.b), &def);
    // Its own linear offset does not turn with body A, but an anchor does.
    b2Joint_SetLocalAnchorA(joint, toBox2D(isFriction ? settings.anchorA : settings.linearOffset));
    b2Joint_SetLocalAnchorB(joint, isFriction ? toBox2D(settings.anchorB) : b2Vec2_zero);
    return joint;
}

b2JointId createMouse(const JointPlan& plan)
{
    b2MouseJointDef def = between(b2DefaultMouseJointDef(), plan);
    def.target = toBox2D(plan.settings.target);
    def.maxForce = narrow(plan.settings.maxForce);
    setSpring(def.hertz, def.dampingRatio, plan, b2Body_GetMass);
    const b2JointId joint = b2CreateMouseJoint(b2Body_GetWorld(plan.b), &def);
    b2Joint_SetLocalAnchorB(joint, toBox2D(plan.settings.anchorB));
    return joint;
}

} // namespace

b2JointId createJoint(const KerfJointSettings& settings, b2BodyId a, b2BodyId b, int subStepCount)
{
    const JointPlan plan{settings, a, b};
    switch (settings.type) {
    case KERF_REVOLUTE:
        return createRevolute(plan);
    case KERF_PRISMATIC:
        return createPrismatic(plan);
    case KERF_WHEEL:
        return createWheel(plan);
    case KERF_DISTANCE:
        return createDistance(plan);
    case KERF_WELD:
        return createWeld(plan);
    case KERF_FRICTION:
    case KERF_MOTOR:
        return createMotor(plan, subStepCount);
    case KERF_MOUSE:
        return createMouse(plan);
    default:
        return b2_nullJointId;
    }
}

} // namespace kerf::box2d3
