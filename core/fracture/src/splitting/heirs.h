#pragma once

#include "model/scene.h"

namespace kerf::fracture {

/// The child with the shape nearest to a point of the parent's own frame. Nothing if that place was carved away.
std::optional<Heir> heirAt(const Scene& scene, const Retired& parent, Vec2 point);

/// Moves each of the joints, and each of the parent's images, to the heir of its place.
void passOn(Scene& scene, const Retired& parent, const std::vector<JointId>& joints, Split& split);

} // namespace kerf::fracture
