#pragma once

#include "export/object_notes.h"

#include <kerf/level/to_layout.h>

namespace kerf {

/// As `buildLayout`, with fixtures that Box2D 2.3.0 and 2.3.1 take unchanged. A piece of a cut or shattered body that
/// is too small for any gets wider ones, and keeps its outline and mass. Throws an Error for the level's first error,
/// and for a whole shape that is too small.
BuiltLayout buildForOldBox2D(const Level& level, FixtureCache& fixtures, ObjectNotes& notes, const Progress& progress);

} // namespace kerf
