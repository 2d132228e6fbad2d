#pragma once

#include "breaking/division.h"
#include "world/context.h"

namespace kerf {

struct Split {
    bool isSlice = false;
    bool reshapes = false; ///< Whether the division's pieces differ from the parent's.
    Vec2 point;            ///< In the parent's frame.
    double energy = 0;
    int brokenBonds = 0;
};

/// Replaces the parent with the division's fragments, or only updates its bonds if there would be one just like it,
/// and tells the game.
void splitBody(WorldContext& context, BodyRecord& parent, const Division& division, const Split& split);

} // namespace kerf
