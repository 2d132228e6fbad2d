#pragma once

#include <kerf/level/level.h>

namespace kerf {

/// `ours`, with what `theirs` has changed since `base`, object by object. Throws an Error that names the object, or
/// the settings, that both have changed in different ways.
Level mergeLevels(const Level& base, Level ours, const Level& theirs);

} // namespace kerf
