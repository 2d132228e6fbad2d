#pragma once

#include "model/scene.h"
#include "model/touches.h"

namespace kerf::fracture {

/// Box2D lets no body sleep while any contact of its heap overlaps by 0.015 m, or one of its bodies trembles. Where
/// debris is crushed, this asks for more iterations to clear it. It puts a heap to sleep that goes nowhere and yet
/// stays awake.
void settleDebris(Scene& scene, const Solved& step);

} // namespace kerf::fracture
