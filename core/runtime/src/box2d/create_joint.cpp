#include "box2d/joints.h"

#include "box2d/bodies.h"

#include <kerf/runtime/convert.h>

#include <box2d/box2d.h>

#include <numbers>

namespace kerf {
namespace {

template <class Def>
Def between(const JointPlan& plan)
{
    Def def;
    def.bodyA = plan.bodyA;
    def.bodyB = plan.bodyB;
    def.collideConnected = plan.settings.collideConnected;
    return def;
}

template <class Def>
Def anchored(const JointPlan& plan)
{
    Def def = between<Def>(plan);
    def.localAnchorA = toBox2D(plan.settings.anchorA);
    def.localAnchorB = toBox2D(plan.settings.anchorB);
    return def;
}

// `resistance` is a mass or an inertia, and zero for a body that does not give way. Box2D's own helper takes the
// inertia about the origin, so that a weld's stiffness would depend on where that lies.
template <class Def>
void setSpring(Def& def, const JointPlan& plan, double MassProperties::*resistance)
{
    const double a = readMass(*plan.bodyA).*resistance;
    const double b = readMass(*plan.bodyB).*resistance;
    const double both = a > 0 && b > 0 ? a * b / (a + b) : a + b;
    const double rate = 2 * std::numbers::pi * plan.settings.frequency;
    const fracture::Spring spring =
        plan.spring.value_or(fracture::Spring{both * rate * rate, 2 * both * plan.settings.dampingRatio * rate});
    def.stiffness = static_cast<float>(spring.stiffness);
    def.damping = static_cast<float>(spring.damping);
}

template <class Def>
Def sliding(const JointPlan& plan)
{
    const JointSettings& settings = plan.settings;
    Def def = anchored<Def>(plan);
    def.localAxisA = toBox2D(settings.axis / length(settings.axis));
    def.enableLimit = settings.enableLimit;
    def.lowerTranslation = static_cast<float>(settings.lowerLimit);
    def.upperTranslation = static_cast<float>(settings.upperLimit);
    def.enableMotor = settings.enableMotor;
    def.motorSpeed = static_cast<float>(settings.motorSpeed);
    return def;
}

b2RevoluteJointDef revolute(const JointPlan& plan)
{
    const JointSettings& settings = plan.settings;
    auto def = anchored<b2RevoluteJointDef>(plan);
    def.referenceAngle = static_cast<float>(settings.referenceAngle);
    def.enableLimit = settings.enableLimit;
    def.lowerAngle = static_cast<float>(settings.lowerLimit);
    def.upperAngle = static_cast<float>(settings.upperLimit);
    def.enableMotor = settings.enableMotor;
    def.motorSpeed = static_cast<float>(settings.motorSpeed);
    def.maxMotorTorque = static_cast<float>(settings.maxTorque);
    return def;
}

b2PrismaticJointDef prismatic(const JointPlan& plan)
{
    auto def = sliding<b2PrismaticJointDef>(plan);
    def.referenceAngle = static_cast<float>(plan.settings.referenceAngle);
    def.maxMotorForce = static_cast<float>(plan.settings.maxForce);
    return def;
}

b2WheelJointDef wheel(const JointPlan& plan)
{
    auto def = sliding<b2WheelJointDef>(plan);
    def.maxMotorTorque = static_cast<float>(plan.settings.maxTorque);
    setSpring(def, plan, &MassProperties::mass);
    return def;
}

b2DistanceJointDef distanceJoint(const JointPlan& plan)
{
    const JointSettings& settings = plan.settings;
    auto def = anchored<b2DistanceJointDef>(plan);
    def.length = static_cast<float>(settings.length);
    setSpring(def, plan, &MassProperties::mass);
    if (settings.enableLimit) {
        def.minLength = static_cast<float>(settings.lowerLimit);
        def.maxLength = static_cast<float>(settings.upperLimit);
    } else if (settings.frequency == 0) {
        def.minLength = def.maxLength = def.length;
    }
    return def;
}

b2WeldJointDef weld(const JointPlan& plan)
{
    auto def = anchored<b2WeldJointDef>(plan);
    def.referenceAngle = static_cast<float>(plan.settings.referenceAngle);
    setSpring(def, plan, &MassProperties::inertia);
    return def;
}

b2FrictionJointDef friction(const JointPlan& plan)
{
    auto def = anchored<b2FrictionJointDef>(plan);
    def.maxForce = static_cast<float>(plan.settings.maxForce);
    def.maxTorque = static_cast<float>(plan.settings.maxTorque);
    return def;
}

b2MotorJointDef motor(const JointPlan& plan)
{
    const JointSettings& settings = plan.settings;
    auto def = between<b2MotorJointDef>(plan);
    def.linearOffset = toBox2D(settings.linearOffset);
    def.angularOffset = static_cast<float>(settings.referenceAngle);
    def.maxForce = static_cast<float>(settings.maxForce);
    def.maxTorque = static_cast<float>(settings.maxTorque);
    def.correctionFactor = static_cast<float>(settings.correctionFactor);
    return def;
}

b2PulleyJointDef pulley(const JointPlan& plan)
{
    const JointSettings& settings = plan.settings;
    auto def = anchored<b2PulleyJointDef>(plan);
    def.groundAnchorA = toBox2D(settings.groundAnchorA);
    def.groundAnchorB = toBox2D(settings.groundAnchorB);
    def.lengthA = static_cast<float>(settings.lengthA);
    def.lengthB = static_cast<float>(settings.lengthB);
    def.ratio = static_cast<float>(settings.ratio);
    return def;
}

b2GearJointDef gear(const JointPlan& plan)
{
    auto def = between<b2GearJointDef>(plan);
    // Box2D links the gear to these two whatever it is told.
    def.bodyA = plan.joint1->GetBodyB();
    def.bodyB = plan.joint2->GetBodyB();
    def.joint1 = plan.joint1;
    def.joint2 = plan.joint2;
    def.ratio = static_cast<float>(plan.settings.ratio);
    return def;
}

b2Joint* createMouse(b2World& world, const JointPlan& plan)
{
    auto def = between<b2MouseJointDef>(plan);
    // Box2D takes the first target as the anchor.
    def.target = plan.bodyB->GetWorldPoint(toBox2D(plan.settings.anchorB));
    def.maxForce = static_cast<float>(plan.settings.maxForce);
    setSpring(def, plan, &MassProperties::mass);
    auto* joint = static_cast<b2MouseJoint*>(world.CreateJoint(&def));
    joint->SetTarget(toBox2D(plan.settings.target));
    return joint;
}

} // namespace

b2Joint* createJoint(b2World& world, const JointPlan& plan)
{
    const auto create = [&](const b2JointDef& def) { return world.CreateJoint(&def); };
    switch (plan.settings.type) {
    case JointType::Revolute:
        return create(revolute(plan));
    case JointType::Prismatic:
        return create(prismatic(plan));
    case JointType::Distance:
        return create(distanceJoint(plan));
    case JointType::Weld:
        return create(weld(plan));
    case JointType::Wheel:
        return create(wheel(plan));
    case JointType::Friction:
        return create(friction(plan));
    case JointType::Motor:
        return create(motor(plan));
    case JointType::Pulley:
        return create(pulley(plan));
    case JointType::Gear:
        return create(gear(plan));
    case JointType::Mouse:
        return createMouse(world, plan);
    }
    return nullptr;
}

} // namespace kerf
