#pragma once

#include "registry.h"

namespace kerf::box2d3 {

/// Does in Box2D what the result's commands say, and gives it back.
const KerfResult* carryOut(Registry& registry, const KerfResult* result);

} // namespace kerf::box2d3
