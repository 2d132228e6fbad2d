#pragma once

#include "patterns/blank.h"

namespace kerf {

/// The walls between even cells, or between cells that are smaller round the blank's focus.
std::vector<Segment> voronoiCracks(const Blank& blank);

} // namespace kerf
