#pragma once

#include <kerf/geometry/vec2.h>

#include <array>

namespace kerf {

/// A body's velocity and how it answers an impulse. The inverses are zero for a body that is not dynamic.
struct Motion {
    Vec2 linear;
    double angular = 0;
    double inverseMass = 0;
    double inverseInertia = 0;
};

/// Two bodies that meet at a point. All vectors are in the world.
struct Impact {
    Vec2 normal;              ///< Of unit length, from the first body to the second.
    std::array<Vec2, 2> arms; ///< From each center of mass to the point.

    double approachSpeed(const Motion& a, const Motion& b) const
    {
        return dot(normal, a.linear + leftNormal(arms[0]) * a.angular - b.linear - leftNormal(arms[1]) * b.angular);
    }

    /// At least one of the two must be dynamic.
    double reducedMass(const Motion& a, const Motion& b) const
    {
        const double leverA = cross(arms[0], normal);
        const double leverB = cross(arms[1], normal);
        return 1 / (a.inverseMass + b.inverseMass + a.inverseInertia * leverA * leverA +
                    b.inverseInertia * leverB * leverB);
    }

    /// By equal and opposite impulses along the normal. A negative speed parts them.
    void setApproachSpeed(Motion& a, Motion& b, double speed) const
    {
        const Vec2 impulse = normal * (reducedMass(a, b) * (speed - approachSpeed(a, b)));
        a.linear += impulse * a.inverseMass;
        a.angular += cross(arms[0], impulse) * a.inverseInertia;
        b.linear -= impulse * b.inverseMass;
        b.angular -= cross(arms[1], impulse) * b.inverseInertia;
    }
};

} // namespace kerf
