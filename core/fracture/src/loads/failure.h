#pragma once

#include "loads/bearing.h"
#include "model/scene.h"

namespace kerf::fracture {

/// Makes each bond bear at least twice what these forces ask of it.
void reinforceFor(Body& body, const Forces& forces);

/// Breaks the bond that is furthest past its strength and solves again, until the body stands, something comes loose,
/// or `steps` of work are spent. Breaking all that are past it at once would turn a beam to dust. Returns whether it
/// stands.
bool bear(Scene& scene, Body& body, const Forces& forces, work::Steps steps);

/// Of each bond that holds and each section, as `loadOf` gives them.
std::vector<BondLoad> loadsUnder(Body& body, const Forces& forces);

} // namespace kerf::fracture
