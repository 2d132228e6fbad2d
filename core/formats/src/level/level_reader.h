#pragma once

#include <kerf/base/budget.h>
#include <kerf/formats/level_file.h>
#include <kerf/level/stored_pieces.h>

namespace kerf {

/// The work that reading may still do. The files that one level links share it.
struct RepairBudget {
    Budget onShapes{3 * work::limit / 2};
    ReplayBudget onSteps;
};

LoadedLevel parseLevel(const QByteArray& bytes, RepairBudget& budget);

} // namespace kerf
