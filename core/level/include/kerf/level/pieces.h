#pragma once

#include <kerf/base/progress.h>
#include <kerf/level/level.h>

// Pieces are given by their index in `Breakable::pieces`.

namespace kerf {

struct ShatterRequest {
    PatternSettings settings;            ///< With the focus and the angle in the world.
    std::optional<std::vector<Id>> only; ///< Without a list, every body.
    std::optional<double> toughness;     ///< Without one, each body keeps its own.
    bool loose = false;                  ///< Plain bodies instead of a breakable one.
    std::vector<Vec2> pieces;            ///< Only the pieces that hold these points, which are in the body's frame.
};

struct ShatterOutcome {
    std::vector<Id> bodies;     ///< Those that are new or changed.
    std::vector<Message> notes; ///< Sentences on bodies that were spared or had too little room, and on slivers.
};

/// Each body gets other cracks: the lowest has the seed that is asked for, and the others seeds that follow from it.
/// A body that stays breakable gets a strength, if it has none.
/// Throws an Error as soon as the pieces are more than a level can have.
ShatterOutcome shatterBodies(Level& level, const ShatterRequest& request, const Progress& progress = {});

/// Gives the body the standard pattern on impact, unless it has one. A plain body becomes breakable, with a strength.
void shatterWhereHit(const Level& level, Body& body);

/// A point inside each piece, by which steps, anchors and bond edits name it.
std::vector<Vec2> pointsIn(const Breakable& breakable, const std::vector<int>& pieces);

/// Replaces each breakable body with a plain body for each of its pieces. Returns their ids.
std::vector<Id> separateBodies(Level& level, const std::vector<Id>& bodies);

/// Makes plain bodies of some pieces, and removes them from the breakable one. Returns the new bodies' ids.
std::vector<Id> separatePieces(Level& level, const Id& body, const std::vector<int>& pieces);

/// Releasing a piece also takes it out of the anchor regions.
void setAnchored(Breakable& breakable, const std::vector<int>& pieces, bool isAnchored);

/// Calls `change` on the edit of the bond between each pair of pieces. An edit that ends up changing nothing is
/// dropped.
void changeBonds(Breakable& breakable, const std::vector<std::pair<int, int>>& bonds,
                 const std::function<void(BondEdit&)>& change);

} // namespace kerf
