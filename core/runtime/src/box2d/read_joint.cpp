#include "box2d/joints.h"

#include <kerf/runtime/convert.h>

#include <box2d/box2d.h>

namespace kerf {
namespace {

// Reads whichever of the shared getters this kind of joint has.
template <class Joint>
Joint& readShared(b2Joint& anyJoint, JointType type, JointPlan& plan)
{
    auto& joint = static_cast<Joint&>(anyJoint);
    JointSettings& settings = plan.settings;
    settings.type = type;
    if constexpr (requires { joint.GetLocalAnchorA(); }) {
        settings.anchorA = fromBox2D(joint.GetLocalAnchorA());
        settings.anchorB = fromBox2D(joint.GetLocalAnchorB());
    } else {
        settings.anchorA = fromBox2D(plan.bodyA->GetLocalPoint(joint.GetAnchorA()));
        settings.anchorB = fromBox2D(plan.bodyB->GetLocalPoint(joint.GetAnchorB()));
    }
    if constexpr (requires { joint.GetLocalAxisA(); })
        settings.axis = fromBox2D(joint.GetLocalAxisA());
    if constexpr (requires { joint.GetReferenceAngle(); })
        settings.referenceAngle = joint.GetReferenceAngle();
    if constexpr (requires { joint.IsLimitEnabled(); }) {
        settings.enableLimit = joint.IsLimitEnabled();
        settings.lowerLimit = joint.GetLowerLimit();
        settings.upperLimit = joint.GetUpperLimit();
        settings.enableMotor = joint.IsMotorEnabled();
        settings.motorSpeed = joint.GetMotorSpeed();
    }
    if constexpr (requires { joint.GetMaxMotorTorque(); })
        settings.maxTorque = joint.GetMaxMotorTorque();
    if constexpr (requires { joint.GetMaxTorque(); })
        settings.maxTorque = joint.GetMaxTorque();
    if constexpr (requires { joint.GetMaxForce(); })
        settings.maxForce = joint.GetMaxForce();
    if constexpr (requires { joint.GetRatio(); })
        settings.ratio = joint.GetRatio();
    if constexpr (requires { joint.GetStiffness(); })
        plan.spring = fracture::Spring{joint.GetStiffness(), joint.GetDamping()};
    return joint;
}

} // namespace

JointPlan readJoint(b2Joint& joint)
{
    using enum JointType;
    JointPlan plan{{.collideConnected = joint.GetCollideConnected()}, joint.GetBodyA(), joint.GetBodyB()};
    JointSettings& settings = plan.settings;
    switch (joint.GetType()) {
    case e_revoluteJoint:
        readShared<b2RevoluteJoint>(joint, Revolute, plan);
        break;
    case e_prismaticJoint:
        settings.maxForce = readShared<b2PrismaticJoint>(joint, Prismatic, plan).GetMaxMotorForce();
        break;
    case e_distanceJoint: {
        const auto& rod = readShared<b2DistanceJoint>(joint, Distance, plan);
        settings.length = rod.GetLength();
        settings.enableLimit = true;
        settings.lowerLimit = rod.GetMinLength();
        settings.upperLimit = rod.GetMaxLength();
        break;
    }
    case e_weldJoint:
        readShared<b2WeldJoint>(joint, Weld, plan);
        break;
    case e_wheelJoint:
        readShared<b2WheelJoint>(joint, Wheel, plan);
        break;
    case e_motorJoint: {
        const auto& motor = readShared<b2MotorJoint>(joint, Motor, plan);
        settings.linearOffset = fromBox2D(motor.GetLinearOffset());
        settings.referenceAngle = motor.GetAngularOffset();
        settings.correctionFactor = motor.GetCorrectionFactor();
        break;
    }
    case e_pulleyJoint: {
        const auto& pulley = readShared<b2PulleyJoint>(joint, Pulley, plan);
        settings.groundAnchorA = fromBox2D(pulley.GetGroundAnchorA());
        settings.groundAnchorB = fromBox2D(pulley.GetGroundAnchorB());
        settings.lengthA = pulley.GetLengthA();
        settings.lengthB = pulley.GetLengthB();
        break;
    }
    case e_gearJoint: {
        auto& gear = readShared<b2GearJoint>(joint, Gear, plan);
        plan.joint1 = gear.GetJoint1();
        plan.joint2 = gear.GetJoint2();
        break;
    }
    case e_mouseJoint:
        settings.target = fromBox2D(readShared<b2MouseJoint>(joint, Mouse, plan).GetTarget());
        break;
    default: // Box2D can make no other kind.
        readShared<b2FrictionJoint>(joint, Friction, plan);
        break;
    }
    return plan;
}

fracture::JointForce readForce(b2Joint& joint, double seconds)
{
    const auto rate = static_cast<float>(1 / seconds);
    const Vec2 onB = fromBox2D(joint.GetReactionForce(rate));
    fracture::JointForce force{.anchorA = fromBox2D(joint.GetBodyA()->GetLocalPoint(joint.GetAnchorA())),
                               .anchorB = fromBox2D(joint.GetBodyB()->GetLocalPoint(joint.GetAnchorB())),
                               .forceA = joint.GetType() == e_mouseJoint ? Vec2() : -onB,
                               .forceB = onB,
                               .torque = joint.GetReactionTorque(rate)};
    if (joint.GetType() == e_pulleyJoint) {
        // Box2D gives the rope's tension on side A along the rope of side B.
        const auto& pulley = static_cast<const b2PulleyJoint&>(joint);
        const auto pull = [&](b2Vec2 toWheel) {
            toWheel.Normalize();
            return fromBox2D(toWheel) * length(onB);
        };
        force.forceA = pull(pulley.GetGroundAnchorA() - joint.GetAnchorA());
        force.forceB = pull(pulley.GetGroundAnchorB() - joint.GetAnchorB()) * pulley.GetRatio();
    }
    return force;
}

} // namespace kerf
