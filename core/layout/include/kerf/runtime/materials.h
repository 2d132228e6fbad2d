#pragma once

#include <kerf/runtime/body.h>

#include <vector>

namespace kerf {

/// "glass", "wood", "stone" and "metal", from the most brittle to the toughest, and then "brick", "ice" and "earth".
/// Later releases may add more at the end.
const std::vector<Material>& materialPresets();

} // namespace kerf
