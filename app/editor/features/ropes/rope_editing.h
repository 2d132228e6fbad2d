#pragma once

#include <kerf/level/ropes.h>

namespace kerf {

struct Context;
struct PointerEvent;

/// The group of the rope to which all of the selection belongs, or empty.
Id selectedRope(const Context& context);

/// Where the user has put an end of a rope.
struct RopeEnd {
    Id body; ///< Empty in open space.
    Vec2 at; ///< In the world.
};

/// The topmost body that could hold an end there, or empty. The links of `rope`, and the body at its other end, are
/// passed by.
Id holderAt(const Context& context, Vec2 point, double reach, const Id& rope, const Id& otherBody);

/// The pointer, snapped, with its `holderAt`.
RopeEnd ropeEndUnder(const Context& context, const PointerEvent& event, const Id& rope, const Id& otherBody);

/// An end in open space is pinned to the world, unless it `isLoose`. `layer` is for the world's body, if it is new.
void fastenEnd(Level& level, Id& body, Vec2& anchor, const RopeEnd& end, bool isLoose, const Id& layer, IdSource& ids);

} // namespace kerf
