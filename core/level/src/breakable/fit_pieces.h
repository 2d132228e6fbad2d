#pragma once

#include <kerf/geometry/polygon.h>

namespace kerf {

struct FittedPiece {
    Polygon polygon;
    int source = -1; ///< The index of the piece that it comes from, or -1 if all of it is new.
};

/// Fits pieces of the outlines `from` to the outline `to`. Those that the change does not touch stay exactly as they
/// are, and so do gaps. Added area and slivers join the pieces beside them. Throws an Error where the booleans do.
std::vector<FittedPiece> fitPieces(const std::vector<Polygon>& pieces, const std::vector<Polygon>& from,
                                   const Polygon& to);

} // namespace kerf
