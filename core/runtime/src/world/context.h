#pragma once

#include "world/debris.h"
#include "world/registry.h"

namespace kerf {

/// What the parts of a World share.
struct WorldContext {
    WorldContext(b2World& physics, WorldOptions worldOptions)
        : options(std::move(worldOptions)), registry(physics, options), debris(registry, options.debris)
    {
    }

    WorldOptions options;
    Registry registry;
    Debris debris;
    StepReport report;
};

} // namespace kerf
