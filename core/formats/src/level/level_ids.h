#pragma once

#include "level/level_schema.h"

#include <kerf/level/problem.h>

namespace kerf {

/// Gives an id to whatever has none, the same one each time, and a new one to whatever repeats an earlier id. A joint
/// or image that names its body instead of giving its id gets that id. Returns the ids that it gave to objects.
std::vector<Id> assignIds(LevelLists& level, std::vector<Problem>& repairs);

} // namespace kerf
