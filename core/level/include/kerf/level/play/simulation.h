#pragma once

#include <kerf/base/progress.h>
#include <kerf/level/play/actions.h>
#include <kerf/level/play/play_frame.h>

namespace kerf {

struct RunPlan {
    double seconds = 0;
    double stepsPerSecond = 60;
    std::vector<TimedAction> actions;
    /// If set, it gets the start, a frame each `frameInterval` seconds but no more than one in a step, and the end.
    std::function<void(const PlayFrame&)> onFrame;
    double frameInterval = 0.1;
};

struct Simulation {
    long long steps = 0;
    StepReport total;
    std::vector<LayoutBody> bodies;  ///< As they are at the end, oldest first.
    std::vector<std::string> joints; ///< The names of those that are left. The id stands in for a missing name.
    std::uint64_t hash = 0;          ///< As `stateHash` gives it.
};

/// `World::load`, for a layout that Kerf itself will step. Throws an Error if it is refused or too crowded.
Spawned loadToRun(World& world, const Layout& layout);

/// Runs the layout as a game would. Throws as `loadToRun` does, and if a reload fails.
Simulation simulate(const Layout& layout, const RunPlan& plan, const Progress& progress = {});

/// Stands for the names, poses, velocities, outlines, bonds, cracks and joints of all that the world holds.
std::uint64_t stateHash(const World& world);

} // namespace kerf
