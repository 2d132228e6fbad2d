#pragma once

#include <kerf/level/level.h>

namespace kerf {

/// A plain body for each group of shapes, which are in the parent's frame. Each has the parent's settings and
/// properties, its origin at its own center of mass, and the velocity that this point had. Names are left to
/// `replaceBodies`.
std::vector<Body> partsOf(const Level& level, const Body& parent, std::vector<std::vector<Shape>> groups,
                          IdSource& ids);

/// Gives the joint's settings in a new frame of one of its bodies, so that nothing moves in the world.
void reframe(Joint& joint, const Id& body, const Pose& from, const Pose& to);

struct Replacement {
    Id parent;
    std::vector<Body> children; ///< At least one.
};

/// Takes each parent out and puts its children in, named after it. A joint or an image follows the child that holds
/// its anchor, and a reference property the largest child. Returns the children's ids.
std::vector<Id> replaceBodies(Level& level, std::vector<Replacement> replacements);

/// Removes objects of any kind, with the joints and images that hang on a removed body and the gears of a removed
/// joint. Groups that are then empty go too.
void removeObjects(Level& level, std::vector<Id> ids);

} // namespace kerf
