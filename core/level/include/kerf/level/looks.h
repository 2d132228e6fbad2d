#pragma once

#include <kerf/level/level.h>
#include <kerf/runtime/look.h>

namespace kerf {

/// Of the level's materials and its library's, for those that have one. All paths are relative to the level's folder,
/// which the library's own are not. Flatten a level first to have those of its instances.
Looks looksOf(const Level& level);

/// Only those of which a shape is made.
Looks looksInUse(const Level& level);

} // namespace kerf
