#pragma once

#include <kerf/runtime/world.h>

namespace kerf {

struct Simulation {
    long long steps = 0;
    StepReport total;
    std::vector<LayoutBody> bodies; ///< As they are at the end, oldest first.
};

/// `World::load`, for a layout that Kerf itself will step. Throws an Error if it is refused or too crowded.
void loadToRun(World& world, const Layout& layout);

/// Runs the layout as a game would, at 60 steps a second. Throws as `loadToRun` does.
/// `onStep` hears how many of how many steps are done.
Simulation simulate(const Layout& layout, double seconds, const std::function<void(size_t, size_t)>& onStep = {});

} // namespace kerf
