#pragma once

#include <kerf/geometry/polygon.h>

namespace kerf::partitioning {

/// A convex region that the piece and its fixtures cover a different number of times.
struct Mismatch {
    Ring ring;
    int inPiece = 0;
    int inFixtures = 0;
};

struct Overlay {
    std::vector<Mismatch> mismatches;
    /// False if the edges cross so often that the work was given up.
    bool isComplete = true;
};

/// Where a piece and its fixtures differ. The first `borderCount` edges are the piece's, the rest the fixtures'.
Overlay overlay(const std::vector<Segment>& edges, size_t borderCount);

} // namespace kerf::partitioning
