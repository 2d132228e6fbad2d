#pragma once

#include "model/scene.h"

namespace kerf::fracture {

/// Alters the body by taking out what lies within a counter-clockwise outline in its graph's frame, if anything does.
/// A full outline's worth comes loose as about `rubble` fragments; with none, it is gone.
void carveBody(Scene& scene, Body& body, const Ring& outline, int rubble, Cause cause);

} // namespace kerf::fracture
