#pragma once

#include <kerf/level/level.h>

namespace kerf {

/// A plain body that is a part of `parent`: it has its settings and properties, its origin at its own center of mass,
/// and the velocity that this point had. `shapes` are in the parent's frame. The name is left to `replaceBodies`.
Body partOf(const Level& level, const Body& parent, std::vector<Shape> shapes, IdSource& ids);

struct Replacement {
    Id parent;
    std::vector<Body> children; ///< At least one.
};

/// Takes each parent out and puts its children in, named after it. A joint or an image follows the child that holds
/// its anchor, and a reference property the largest child. Returns the children's ids.
std::vector<Id> replaceBodies(Level& level, std::vector<Replacement> replacements);

/// Removes objects of any kind, with the joints and images that hang on a removed body and the gears of a removed
/// joint.
void removeObjects(Level& level, std::vector<Id> ids);

} // namespace kerf
