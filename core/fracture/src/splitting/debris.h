#pragma once

#include "model/scene.h"

namespace kerf::fracture {

/// Starts the clock of a body that a split has made dynamic or left so.
void noteDebris(Scene& scene, Body& body);

/// Has the engine remove what is past a limit or its material's life, and shrink what is near it.
void trimDebris(Scene& scene);

} // namespace kerf::fracture
