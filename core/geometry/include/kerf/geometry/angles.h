#pragma once

#include <kerf/geometry/vec2.h>

// Sines and arc tangents differ in their last bits between math libraries. These use only what IEEE 754 defines
// exactly, and so give the same bits everywhere. Angles are in radians, counter-clockwise from the x axis.

namespace kerf {

/// The unit vector (cos, sin), within 2e-16 for each radian of a large angle. Unlike with `rotated`, whole quarter
/// turns come out exact. The patterns are laid out by it, so its last bits must stay.
Vec2 direction(double angle);

/// From -pi to pi, within 1e-15. It is 0 for the zero vector.
double angleOf(Vec2 v);

/// `v` turned by the angle of the unit vector `turn`.
constexpr Vec2 turnedBy(Vec2 v, Vec2 turn)
{
    return turn * v.x + leftNormal(turn) * v.y;
}

} // namespace kerf
