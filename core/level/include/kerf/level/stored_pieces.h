#pragma once

#include <kerf/base/budget.h>
#include <kerf/level/body.h>
#include <kerf/level/problem.h>

namespace kerf {

/// What the replays for a file and all that it links may still do.
struct ReplayBudget {
    double pieces = 150'000; ///< Reckoned before each step, with other work counted as the pieces that it could make.
    Budget replaying{work::largeLimit};
    Budget comparing{work::limit}; ///< Of stored pieces with their shapes.
};

/// For bodies that were just read. Where a body's stored pieces do not fit its shapes, as after a merge or an edit by
/// hand, replays its steps and says so. The work is bounded: steps that ask for more are switched off, and
/// stored pieces that are too intricate to compare throw an Error.
void repairStoredPieces(std::vector<Body>& bodies, std::vector<Problem>& repairs, ReplayBudget& budget);
/// With a budget of its own.
void repairStoredPieces(std::vector<Body>& bodies, std::vector<Problem>& repairs);

} // namespace kerf
