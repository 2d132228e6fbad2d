#pragma once

#include <kerf/level/flatten.h>
#include <kerf/level/to_layout.h>

namespace kerf {

/// `buildLayout`, for a caller that needs the flat level too.
BuiltLayout buildFlatLayout(const FlatLevel& flat, FixtureCache& fixtures, const Progress& progress);

} // namespace kerf
