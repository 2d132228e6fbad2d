#pragma once

#include "blows/spending.h"

namespace kerf::fracture {

/// If the body has `onImpact`, shatters the struck piece about the target's point, provided that it is coarse beside a
/// blow that reaches so far, and that the energy could free a fragment.
void shatterWhereHit(Scene& scene, const Target& target, double energy, double reach);

} // namespace kerf::fracture
