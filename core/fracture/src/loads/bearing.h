#pragma once

#include "loads/forces.h"
#include "loads/structure.h"

namespace kerf::fracture {

/// What a body that a load can break keeps from step to step.
struct Bearing {
    std::optional<Structure> structure; ///< Built when it is first needed.
    ForceHistory history;
    Forces incoming; ///< Of the step that is being read.
    Forces resting;  ///< On a fixed body, of those that have fallen asleep on it.
    ForceSummary solvedFor;
    std::vector<BodyKey> strangers; ///< What struck it while it settled, and so was not drawn resting on it.
    double safeForce = 0;           ///< No smaller total can matter to a free body.
    double squeeze = 0;             ///< The force with which two fixed bodies are taken to press it.
    double lastChange = 0;
    double nextSolve = 0;
    bool learns = false; ///< Whether loads still only reinforce it.
    bool mustSolve = true;
    bool isStrained = false;
};

} // namespace kerf::fracture
