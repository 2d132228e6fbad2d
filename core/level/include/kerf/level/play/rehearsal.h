#pragma once

#include <kerf/base/progress.h>
#include <kerf/level/play/play_frame.h>

// Short runs of a level's start, each with only the bodies that bear on its question, and within a limit of work. The
// layout must be free of errors. Each call throws as `loadToRun` does, and Cancelled.

namespace kerf {

struct Collapse {
    size_t index = 0; ///< Into `Layout::bodies` or `Layout::joints`.
    Vec2 at;          ///< Where it first fails, in the world.
};

struct Collapses {
    std::vector<Collapse> found;
    std::vector<Collapse> joints;
    bool isComplete = true; ///< False if the limit of work ended the run.
};

/// The bodies without `reinforce` that a load breaks as the level settles, and the joints that break then. If none
/// could, nothing is run.
Collapses findCollapses(const Layout& layout, const Progress& progress = {});

/// The loads once the level has settled, had nothing broken. Each body is where the layout has it.
std::vector<BodyStress> stressesAtStart(const Layout& layout, const Progress& progress = {});

/// The same for one body, with only what bears on it.
std::vector<BondLoad> loadsAtStart(const Layout& layout, size_t body, const Progress& progress = {});

/// Both are outlines in the world, where the layout has them.
struct SupportTest {
    std::vector<Polygon> support;
    std::vector<Polygon> falling;
};

/// Takes away the topmost thing at the point: a group of anchors, one shape of a breakable body that has several, or
/// else a whole body.
SupportTest testSupport(const Layout& layout, Vec2 point, const Progress& progress = {});

} // namespace kerf
