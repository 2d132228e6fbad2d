#pragma once

#include <kerf/kerf.h>
#include <kerf/runtime/joint.h>

#include <array>

// The members that KerfJointSettings and JointSettings share, listed once for both directions.

namespace kerf::capi {

template <class Plain, class Value>
struct JointMember {
    Plain KerfJointSettings::*plain;
    Value JointSettings::*own;
};

inline constexpr auto jointNumbers = std::to_array<JointMember<double, double>>({
    {&KerfJointSettings::referenceAngle, &JointSettings::referenceAngle},
    {&KerfJointSettings::lowerLimit, &JointSettings::lowerLimit},
    {&KerfJointSettings::upperLimit, &JointSettings::upperLimit},
    {&KerfJointSettings::motorSpeed, &JointSettings::motorSpeed},
    {&KerfJointSettings::maxForce, &JointSettings::maxForce},
    {&KerfJointSettings::maxTorque, &JointSettings::maxTorque},
    {&KerfJointSettings::length, &JointSettings::length},
    {&KerfJointSettings::frequency, &JointSettings::frequency},
    {&KerfJointSettings::dampingRatio, &JointSettings::dampingRatio},
    {&KerfJointSettings::correctionFactor, &JointSettings::correctionFactor},
    {&KerfJointSettings::lengthA, &JointSettings::lengthA},
    {&KerfJointSettings::lengthB, &JointSettings::lengthB},
    {&KerfJointSettings::ratio, &JointSettings::ratio},
});

inline constexpr auto jointPoints = std::to_array<JointMember<KerfVec2, Vec2>>({
    {&KerfJointSettings::anchorA, &JointSettings::anchorA},
    {&KerfJointSettings::anchorB, &JointSettings::anchorB},
    {&KerfJointSettings::axis, &JointSettings::axis},
    {&KerfJointSettings::linearOffset, &JointSettings::linearOffset},
    {&KerfJointSettings::groundAnchorA, &JointSettings::groundAnchorA},
    {&KerfJointSettings::groundAnchorB, &JointSettings::groundAnchorB},
    {&KerfJointSettings::target, &JointSettings::target},
});

} // namespace kerf::capi
