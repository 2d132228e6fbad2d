#pragma once

#include <kerf/level/level.h>
#include <kerf/runtime/live.h>

namespace kerf {

/// A body for each of those that `parent` has become in a world, each lying where it lay in the parent. At most one has
/// the parent's id.
std::vector<Body> keptBodies(const Level& level, const Body& parent, const std::vector<const LiveBody*>& family,
                             IdSource& ids);

} // namespace kerf
