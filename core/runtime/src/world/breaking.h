#pragma once

#include "box2d/impact_listener.h"
#include "world/context.h"

// The three ways in which bonds break. The world must not be in a step.

namespace kerf {

void resolveCollisions(WorldContext& context, std::vector<Collision> collisions);
void breakOnPurpose(WorldContext& context, BodyId id, Vec2 point, double energy);
void setOff(WorldContext& context, const Explosion& explosion);

} // namespace kerf
