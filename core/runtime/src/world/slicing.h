#pragma once

#include "world/context.h"

namespace kerf {

/// The world must not be in a step.
void sliceWorld(WorldContext& context, const Segment& line, const SliceOptions& options);

} // namespace kerf
