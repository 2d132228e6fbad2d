#pragma once

#include <kerf/cutting/progress.h>
#include <kerf/level/patch.h>

namespace kerf {

class FixtureCache;

/// The bodies that are new, or changed in a way that Box2D might refuse.
std::vector<Id> bodiesToCheck(const Patch& patch);

/// Throws an Error if Box2D refuses one of `bodiesToCheck`, unless it already refused the body that this came from.
void requireNoNewFaults(const Level& before, const Level& after, const Patch& patch, FixtureCache& fixtures,
                        const Progress& progress);

/// Throws an Error if a changed joint, marker, image or instance could be saved but not opened again.
void requireReadable(const Patch& patch);

} // namespace kerf
