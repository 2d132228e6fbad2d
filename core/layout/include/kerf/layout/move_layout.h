#pragma once

#include <kerf/runtime/layout.h>

namespace kerf {

/// Puts the layout's origin at `pose`. Velocities turn with it.
void moveLayout(Layout& layout, const Pose& pose);

/// The point, in its frame, whose velocity a body's `linearVelocity` is. Box2D turns a kinematic body about its origin.
inline Vec2 centerOfMotion(const LayoutBody& body)
{
    return body.type == BodyType::Dynamic ? body.mass.center : Vec2();
}

} // namespace kerf
