#pragma once

#include <kerf/runtime/joint.h>

// Which of the settings each type of joint uses.

namespace kerf {

constexpr bool hasAxis(JointType type)
{
    return type == JointType::Prismatic || type == JointType::Wheel;
}

constexpr bool hasMotor(JointType type)
{
    return hasAxis(type) || type == JointType::Revolute;
}

constexpr bool hasLimit(JointType type)
{
    return hasMotor(type) || type == JointType::Distance;
}

constexpr bool hasSpring(JointType type)
{
    using enum JointType;
    return type == Distance || type == Weld || type == Wheel || type == Mouse;
}

constexpr bool hasReferenceAngle(JointType type)
{
    using enum JointType;
    return type == Revolute || type == Prismatic || type == Weld || type == Motor;
}

} // namespace kerf
