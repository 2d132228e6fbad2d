#pragma once

#include "model/scene.h"

namespace kerf::fracture {

/// Turns each altered body into its children, or leaves it cracked, and adds the commands to the scene's changes.
/// A pointer to such a body is then stale, unless it keeps the engine's body.
void splitAltered(Scene& scene);

} // namespace kerf::fracture
