#pragma once

#include "model/scene.h"
#include "model/touches.h"

// Failure under a steady load. docs/loads.md has the model.

namespace kerf::fracture {

/// How long a spawned body's loads only reinforce it: half a second, and the delay of the steady load.
inline constexpr double settlingTime = 0.65;

/// Gives a new body its bearing if a load can break it. One that `learns` is at once reinforced for its own weight.
void startBearing(Scene& scene, Body& body, bool learns);

/// After bonds have broken, or pieces have been replaced.
void reviseBearing(Scene& scene, Body& body, bool isReshaped);

/// Before a cluster of pieces leaves the body.
void shedFromBearing(Body& body, const std::vector<int>& pieces);

/// Takes the body's weight off those on which it slept.
void liftWeight(Scene& scene, Body& body);

/// Has the engine remove the joints that bore too much in the step.
void breakJoints(Scene& scene, const Solved& step);

/// Takes in the forces of a step. It must come before any body splits.
void noteForces(Scene& scene, const Solved& step);

/// Alters the bodies that cannot bear their loads, as far as a step's work goes. It leaves alone those that are
/// altered.
void resolveLoads(Scene& scene);

/// In the graph's frame, with the pieces by their numbers.
std::vector<BondLoad> loadsOf(const Scene& scene, Body& body);

} // namespace kerf::fracture
