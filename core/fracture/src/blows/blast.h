#pragma once

#include "model/scene.h"

namespace kerf::fracture {

/// Carves, breaks and splits the bodies in reach, nearest first, and then pushes the dynamic ones.
void explode(Scene& scene, const Explosion& explosion, const Scope& scope);

} // namespace kerf::fracture
