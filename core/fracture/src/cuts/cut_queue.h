#pragma once

#include "model/scene.h"

// Cuts wait with each body, in its own frame, until there is time for them.

namespace kerf::fracture {

/// Queues a cut, given in the world, with each cuttable body that it may reach.
void queueCut(Scene& scene, const PendingCut& cut, const Scope& scope);

/// Adds the move to the trail of each body that the blade is in, and queues a cut where it has come out.
void followBlade(Scene& scene, int blade, Vec2 point, double push, const Scope& scope);

/// Has the engine remove the distance and pulley joints that the line crosses.
void cutRopes(Scene& scene, const Segment& line);

/// Splits bodies by their next cuts, oldest first, until the step's work is used up or, with `finishes`, each has had
/// one. It leaves alone those that are newer than `newest`, since no body splits twice in one call.
void makeCuts(Scene& scene, BodyId newest, bool finishes);

} // namespace kerf::fracture
