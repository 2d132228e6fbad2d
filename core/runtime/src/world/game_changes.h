#pragma once

#include <kerf/fracture/exchange.h>

class b2Body;

// Tells the core what the game has done through Box2D.

namespace kerf {

class Registry;
struct BodyRecord;

void tellSurfaces(Registry& registry, const BodyRecord& record);

/// Its settings, its mass and its surfaces.
void tellAll(Registry& registry, const BodyRecord& record);

/// The pose and the motion of each of Kerf's bodies.
void tellStates(Registry& registry);

void tellJoints(Registry& registry);

/// Brings those of the bodies that are Kerf's up to date, and lends the core the shapes of the game's own.
std::vector<BodyId> scopeOf(Registry& registry, const std::vector<b2Body*>& bodies);

} // namespace kerf
