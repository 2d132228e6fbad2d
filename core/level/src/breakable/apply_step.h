#pragma once

#include <kerf/level/steps.h>

namespace kerf {

/// Gives a breakable body the pieces that it has before its first step.
void resetPieces(Body& body);

/// Changes the pieces of a breakable body. Returns how many slivers were joined. After an Error the body is
/// as it was.
int applyStep(Body& body, const StepAction& action, const Progress& progress);

/// As `applyStep`, on the shapes that the step works on.
int replayStep(Body& body, const Step& step, const Progress& progress);

} // namespace kerf
