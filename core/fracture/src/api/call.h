#pragma once

#include "model/scene.h"

#include <kerf/base/limits.h>

// What all the calls of the core share.

namespace kerf::fracture {

inline bool isUsable(Vec2 point)
{
    return limits::signedValue.contains(point.x) && limits::signedValue.contains(point.y);
}

/// Lets go of the bodies that went before. Returns the newest id so far.
BodyId beginCall(Scene& scene);

/// Splits what is altered, trims the debris and gives the commands.
Changes endCall(Scene& scene, BodyId newest);

/// Takes the guests' shapes away again.
void returnGuests(Scene& scene);

/// Null for an unknown id.
Body* applyState(Scene& scene, const BodyState& state);

} // namespace kerf::fracture
