#pragma once

#include "model/scene.h"

namespace kerf::fracture {

/// Marks the pieces that touch another static body, for each of these that is static and has no anchor.
void findSupports(const Scene& scene, const std::vector<Body*>& bodies);

/// Takes the mark from those new parts of supported pieces that touch nothing themselves.
void recheckSupports(const Scene& scene, Body& body, const std::vector<int>& parts);

} // namespace kerf::fracture
