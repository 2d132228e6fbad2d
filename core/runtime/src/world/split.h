#pragma once

#include "world/registry.h"

namespace kerf {

/// Makes the children, moves the joints, tells the game, and destroys the parent. If the game has destroyed the parent
/// meanwhile, its children never come to be.
void splitBody(Registry& registry, const fracture::Split& split);

} // namespace kerf
