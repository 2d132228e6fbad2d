#pragma once

#include <kerf/level/level.h>

#include <set>

namespace kerf {

/// One of the three levels of a merge.
struct LevelVersion {
    Level level;
    /// The ids that its file does not give. They follow from names and places in the list, so the same one can stand
    /// for another object in another version.
    std::set<Id> derivedIds;
};

/// What both sides have changed since `base`, object by object and setting by setting. Where the result might not be
/// what one of them meant, it throws an Error that names the objects. Links are not followed.
Level mergeLevels(const LevelVersion& base, LevelVersion ours, LevelVersion theirs);

} // namespace kerf
