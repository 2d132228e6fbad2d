#pragma once

#include <kerf/cutting/progress.h>
#include <kerf/level/patch.h>

namespace kerf {

class FixtureCache;

/// Throws an Error if Box2D refuses a new or changed body, unless it already refused the body that this came from.
void requireNoNewFaults(const Level& before, const Level& after, const Patch& patch, FixtureCache& fixtures,
                        const Progress& progress);

/// Throws an Error if what the patch has changed puts `after` past the limits of a level file.
void requireReadable(const Level& after, const Patch& patch);

} // namespace kerf
