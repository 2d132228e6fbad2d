#pragma once

#include <kerf/base/progress.h>
#include <kerf/level/patch.h>

namespace kerf {

class FixtureCache;

/// Throws an Error if Box2D refuses a new or changed body, unless it already refused the body that this came from.
void requireNoNewFaults(const Level& before, const Level& after, const Patch& patch, FixtureCache& fixtures,
                        const Progress& progress);

/// Throws an Error if `after` has more objects, pieces, vertices or the like than a level may.
void requireRoom(const Level& before, const Level& after);

/// Throws an Error if the patch has given `after` a value that could not be read from its file.
void requireReadable(const Level& after, const Patch& patch);

} // namespace kerf
