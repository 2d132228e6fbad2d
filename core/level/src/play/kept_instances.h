#pragma once

#include <kerf/level/level.h>

#include <unordered_map>

namespace kerf {

class World;

struct UnlinkedInstances {
    int count = 0;
    std::unordered_map<std::string, Id> newIds; ///< Of the objects that they brought, by the ids that the world knows.
};

/// Moves each instance that is still of one piece to where the world has it, and unlinks the others where they stand.
UnlinkedInstances keepInstances(Level& level, const World& world, IdSource& ids);

} // namespace kerf
