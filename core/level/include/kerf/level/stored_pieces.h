#pragma once

#include <kerf/level/body.h>
#include <kerf/level/problem.h>

namespace kerf {

/// For bodies that were just read. Where a body's stored pieces do not fit its shapes, as after a merge or an edit by
/// hand, replays its steps and says so. The work is bounded: steps that ask for more are switched off.
void mendStoredPieces(std::vector<Body>& bodies, std::vector<Problem>& repairs);

} // namespace kerf
