#pragma once

#include "import/common/notes.h"

#include <kerf/level/level.h>

namespace kerf {

/// Brings stated masses within what Box2D can compute with, and states one for each dynamic body that has none.
void repairMasses(Level& part, Notes& repaired);

} // namespace kerf
