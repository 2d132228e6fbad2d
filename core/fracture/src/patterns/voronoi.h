#pragma once

#include "patterns/pattern_input.h"

namespace kerf {

/// The walls between even cells, or between cells that are smaller round the input's focus.
std::vector<Segment> voronoiCracks(const PatternInput& input);

} // namespace kerf
