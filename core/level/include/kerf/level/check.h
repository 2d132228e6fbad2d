#pragma once

#include <kerf/level/to_layout.h>

namespace kerf {

/// `buildLayout`, with the warnings added that only advise: overlapping dynamic bodies, detail too fine for fixtures,
/// extreme mass ratios, heaps that Box2D cannot step in good time, what will fall at the start. Errors come first.
BuiltLayout checkLevel(const Level& level, FixtureCache& fixtures, const Progress& progress = {});

} // namespace kerf
