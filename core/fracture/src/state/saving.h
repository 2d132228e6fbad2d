#pragma once

#include "model/scene.h"
#include "state/saved_state.h"

namespace kerf::fracture {

/// It leaves out a body that has left the range of coordinates, or whose solution has diverged.
SavedState stateOf(const Scene& scene);

/// Why the records do not agree, or would abort the engine. Empty if they are sound.
Message stateFault(const SavedState& state);

/// Fills an empty scene from a sound state.
Spawn restoreInto(Scene& scene, SavedState state);

} // namespace kerf::fracture
