#pragma once

#include <kerf/level/body.h>
#include <kerf/runtime/layout.h>

namespace kerf {

struct PlacedBond : Bond {
    Vec2 middle;               ///< On the shared border, in the body's frame.
    double regionStrength = 1; ///< The factor in `strength` that comes from a region.
};

std::vector<const Polygon*> polygonsOf(const std::vector<Piece>& pieces);

/// A bond for each pair of pieces that share a border, with the regions and the bond edits applied.
std::vector<PlacedBond> bondsOf(const Breakable& breakable);

/// For each point, the index of the piece that holds it, or -1.
std::vector<int> piecesAt(const std::vector<Piece>& pieces, const std::vector<Vec2>& points);

} // namespace kerf
