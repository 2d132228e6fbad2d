#pragma once

#include "world/registry.h"

namespace kerf {

/// As `World::spawn`.
Spawned spawnLayout(Registry& registry, Layout layout, const Launch& launch);

} // namespace kerf
