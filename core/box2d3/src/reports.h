// Tells the core how things stand in Box2D, before a request or a save.
#pragma once

#include "registry.h"

namespace kerf::box2d3 {

void tellAllStates(Registry& registry);
/// All that the game may have changed in Kerf's bodies, shapes and joints.
void tellGameChanges(Registry& registry);

enum class Guests { All, Static };

/// Tells of Kerf's bodies near the box around the points, and lends the guests there. Gives the ids of both. There are
/// none if a point is not finite, which the core will then refuse.
std::vector<KerfId> scopeAround(Registry& registry, std::span<const KerfVec2> points, double reach, Guests guests);

} // namespace kerf::box2d3
