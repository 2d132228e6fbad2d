#pragma once

#include <kerf/runtime/world.h>

namespace kerf {

struct Simulation {
    long long steps = 0;
    StepReport total;
    std::vector<LayoutBody> bodies; ///< As they are at the end, oldest first.
};

/// Runs the layout as a game would, at 60 steps a second. Throws an Error if it cannot be loaded.
/// `onStep` hears how many of how many steps are done.
Simulation simulate(const Layout& layout, double seconds, const std::function<void(size_t, size_t)>& onStep = {});

} // namespace kerf
