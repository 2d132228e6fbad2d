#pragma once

#include "world/registry.h"

// Carries out the core's commands in Box2D.

namespace kerf {

Spawned carryOut(Registry& registry, fracture::Spawn spawn);
void carryOut(Registry& registry, const fracture::NewJoint& joint);

/// Calls the game back as it goes.
void carryOut(Registry& registry, const fracture::Changes& changes);

} // namespace kerf
