#pragma once

#include <kerf/geometry/vec2.h>

#include <optional>

namespace kerf {

enum class JointType { Revolute, Prismatic, Distance, Weld, Wheel, Friction, Motor, Pulley, Gear, Mouse };

/// The settings of every Box2D joint type, named as in its b2JointDef. Each type reads only its own.
/// Units are meters, kilograms, seconds and radians.
struct JointSettings {
    JointType type = JointType::Revolute;
    bool collideConnected = false;
    Vec2 anchorA;              ///< In body A's frame.
    Vec2 anchorB;              ///< In body B's frame.
    Vec2 axis{1, 0};           ///< Prismatic and wheel, in body A's frame.
    double referenceAngle = 0; ///< B's angle less A's at rest. A motor joint's angular offset.

    bool enableLimit = false;
    double lowerLimit = 0; ///< An angle for revolute, a translation for prismatic and wheel, a length for distance.
    double upperLimit = 0;

    bool enableMotor = false;
    double motorSpeed = 0; ///< rad/s for revolute and wheel, m/s for prismatic.
    double maxForce = 0;   ///< A prismatic joint's motor; friction, motor and mouse joints.
    double maxTorque = 0;  ///< A revolute or wheel joint's motor; friction and motor joints.

    /// Distance. With a limit and no frequency the joint is slack between the limits, like a rope.
    double length = 1;
    double frequency = 0; ///< Hz, for distance, weld, wheel and mouse. Zero is no spring.
    double dampingRatio = 0;

    Vec2 linearOffset;             ///< Motor: B's origin in A's frame.
    double correctionFactor = 0.3; ///< Motor, from 0 to 1.

    Vec2 groundAnchorA; ///< Pulley, in the world.
    Vec2 groundAnchorB;
    double lengthA = 0; ///< Pulley: from each ground anchor to its body's anchor.
    double lengthB = 0;
    double ratio = 1; ///< Pulley, where it must be above zero, and gear.

    Vec2 target; ///< Mouse, in the world.

    std::optional<double> breakForce; ///< Any type. A greater reaction removes the joint.
    std::optional<double> breakTorque;

    bool operator==(const JointSettings&) const = default;
};

} // namespace kerf
