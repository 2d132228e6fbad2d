#pragma once

#include <kerf/runtime/layout.h>

namespace kerf {

/// For each piece, a piece that stands for all that are bonded to it, directly or not.
std::vector<int> bondedClusters(size_t pieceCount, const std::vector<Bond>& bonds);

/// Which pieces stay together on one body.
struct Grouping {
    std::vector<int> groupOf; ///< For each piece, numbered from 0 in the order of the pieces.
    int count = 1;
    int main = 0;            ///< The anchored group, or else the largest. It takes what was never bonded.
    bool isAnchored = false; ///< Whether `main` is.
};

/// Groups the pieces after bonds have broken. `formerClusters` has equal numbers for pieces that were held together
/// before. Anchors count only if the body `isFixed`: static or kinematic.
Grouping regroup(const std::vector<LayoutPiece>& pieces, const std::vector<Bond>& holding,
                 const std::vector<int>& formerClusters, bool isFixed);

} // namespace kerf
