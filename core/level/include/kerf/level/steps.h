#pragma once

#include <kerf/base/progress.h>
#include <kerf/level/body.h>

// Points are in the body's frame. Each call throws an Error for a body that gets too many pieces or vertices. After
// that or Cancelled, the body is half done: work on a copy.

namespace kerf {

using StepAction = decltype(Step::action);

/// Makes a breakable body's pieces anew from its shapes and steps. Call it after either has changed. It does nothing
/// to a plain body.
void replaySteps(Body& body, const Progress& progress = {});

/// Makes the body breakable if it is not, and applies one more step to the pieces that it has. A step that changes
/// nothing is left out, and so is the body's becoming breakable. Returns how many slivers were joined, or nothing for
/// such a step.
std::optional<int> addStep(Body& body, StepAction action, const Progress& progress = {});

} // namespace kerf
