#pragma once

#include <kerf/level/body.h>
#include <kerf/level/problem.h>

namespace kerf {

/// What the replays for a file and all that it links may still do, in about the work of making one piece.
struct ReplayBudget {
    double work = 150'000;
};

/// For bodies that were just read. Where a body's stored pieces do not fit its shapes, as after a merge or an edit by
/// hand, replays its steps and says so. The work is bounded: steps that ask for more are switched off.
void mendStoredPieces(std::vector<Body>& bodies, std::vector<Problem>& repairs, ReplayBudget& budget);
/// With a budget of its own.
void mendStoredPieces(std::vector<Body>& bodies, std::vector<Problem>& repairs);

} // namespace kerf
