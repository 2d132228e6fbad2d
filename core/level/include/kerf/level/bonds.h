#pragma once

#include <kerf/level/body.h>
#include <kerf/runtime/layout.h>

namespace kerf {

struct PlacedBond : Bond {
    Vec2 middle; ///< On the shared border, in the body's frame.
};

std::vector<const Polygon*> polygonsOf(const std::vector<Piece>& pieces);

/// A bond for each pair of pieces that share a border, with the bond edits applied.
std::vector<PlacedBond> bondsOf(const Breakable& breakable);

/// For each point, the index of the piece that holds it, or -1.
std::vector<int> piecesAt(const std::vector<Piece>& pieces, const std::vector<Vec2>& points);

} // namespace kerf
