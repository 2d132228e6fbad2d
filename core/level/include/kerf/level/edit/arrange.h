#pragma once

#include <kerf/level/level.h>

// Joints, and images that ride on one of the given bodies, are not arranged: they follow their bodies.
// A whole group is aligned and distributed as one.

namespace kerf {

enum class Axis { X, Y };

/// Lines the objects up within their common bounds. `share` is 0 for left or bottom, 0.5 for the middle, 1 for right or
/// top.
void alignObjects(Level& level, const std::vector<Id>& ids, Axis axis, double share);

/// Makes the gaps equal. The first and the last object stay.
void distributeObjects(Level& level, const std::vector<Id>& ids, Axis axis);

enum class Restack { ToBottom, Lower, Raise, ToTop };

/// Changes the drawing order. A single step passes the next object of the same kind and layer that is in the way.
void restackObjects(Level& level, const std::vector<Id>& ids, Restack restack);

} // namespace kerf
