#pragma once

#include <kerf/runtime/body.h>

namespace kerf {

/// "glass", "wood", "stone" and "metal", from the most brittle to the toughest.
const std::vector<Material>& materialPresets();

} // namespace kerf
