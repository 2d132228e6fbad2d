#pragma once

#include <kerf/level/level.h>
#include <kerf/level/problem.h>

namespace kerf {

struct FlatLevel {
    /// Every instance's objects are in it, in world coordinates, with their materials filled in. Their ids and names
    /// start with those of their instance and a slash. The instances, nested ones too, stay listed.
    Level level;
    std::map<Id, Id> instanceOf; ///< For each object that an instance brought.
    std::vector<Problem> problems;

    /// The object of the original level that stands for this one: itself, or the outermost instance.
    Id owner(Id object) const;
};

/// Null if it is missing.
const Level* sourceOf(const Level& level, const Instance& instance);

/// Where the result would be past a limit, it is the level as it stands, with an error that says so.
FlatLevel flatten(const Level& level);

} // namespace kerf
