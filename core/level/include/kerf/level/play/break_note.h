#pragma once

#include <kerf/base/message.h>
#include <kerf/runtime/world.h>

namespace kerf {

/// One break of a play test, as a game's event tells it. It refers to nothing in the World.
struct BreakNote {
    long long step = 0; ///< The count of steps after which it first shows.
    Vec2 point;
    int brokenBonds = 0;
    std::string color;          ///< Of the material.
    std::vector<Segment> edges; ///< Some of the borders that broke, in the world.
    Message reason;             ///< A sentence with the figures. Empty for a cut, which needs none.
};

BreakNote noteOf(const World& world, const SplitEvent& event);
BreakNote noteOf(const World& world, const JointBreakEvent& event);

} // namespace kerf
