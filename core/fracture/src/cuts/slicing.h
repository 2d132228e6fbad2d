#pragma once

#include "model/scene.h"

namespace kerf::fracture {

/// One cut of one piece cannot be spread over frames, so past this many steps of work it is not made.
inline constexpr work::Steps longestCut = 60'000'000;

/// Alters the body by a cut along a path in its graph's frame, unless that divides nothing.
void sliceBody(Scene& scene, Body& body, const Ring& path, double push);

} // namespace kerf::fracture
