#pragma once

#include "model/scene.h"
#include "model/touches.h"

namespace kerf::fracture {

/// Box2D lets no body sleep while any contact of its heap overlaps by 0.015 m. Where debris is crushed, this asks for
/// more iterations to clear it, and puts a heap to sleep that stays wedged even so.
void settleDebris(Scene& scene, const Solved& step);

} // namespace kerf::fracture
