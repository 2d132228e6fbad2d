#pragma once

#include "model/scene.h"
#include "model/touches.h"

namespace kerf::fracture {

/// Alters the bodies by the blows of a step, and gives back the motion that was not spent. docs/breaking.md has the
/// rule.
void resolveBlows(Scene& scene, const Solved& step);

} // namespace kerf::fracture
