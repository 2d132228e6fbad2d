#pragma once

#include <kerf/base/progress.h>
#include <kerf/level/play/actions.h>
#include <kerf/level/problem.h>

namespace kerf {

struct ShotVerdict {
    std::vector<Message> missingBodies; ///< One sentence for each name that its actions use in vain.
    std::vector<Message> failures;      ///< For each expectation, what happened instead. Empty where it is met.

    bool holds() const;
};

/// Runs the shot if it expects anything. The layout must be free of errors. Throws as `Sandbox` does, and Cancelled.
ShotVerdict judgeShot(const Layout& layout, const Shot& shot, const Progress& progress = {});

/// An error for each expectation that is not met, and a warning for each action that names no body.
std::vector<Problem> checkShots(const Layout& layout, const std::vector<Shot>& shots, const Progress& progress = {});

/// A sentence such as: “wall” breaks.
Message describe(const Layout& layout, const Expectation& expectation);

} // namespace kerf
