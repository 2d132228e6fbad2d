#pragma once

#include <kerf/level/level.h>

namespace kerf {

/// A small file can ask for a great many objects, through instances of instances.
inline constexpr double mostFlatObjects = 500'000;

/// Null if it is missing.
const Level* sourceOf(const Level& level, const Instance& instance);

/// Tells it without doing the work. Shapes, pieces, vertices and long texts count too.
bool isTooLargeToFlatten(const Level& level);

} // namespace kerf
