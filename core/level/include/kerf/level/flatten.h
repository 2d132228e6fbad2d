#pragma once

#include <kerf/level/level.h>
#include <kerf/level/problem.h>

namespace kerf {

struct FlatLevel {
    /// Every instance's objects are in it, in world coordinates, with their materials and the defaults of their
    /// classes filled in. Their ids and names
    /// start with those of their instance and a slash. The instances, nested ones too, stay listed. A material
    /// whose name is taken by one with other values gets a numbered name.
    Level level;
    std::map<Id, Id> instanceOf; ///< For each object that an instance brought.
    std::vector<Problem> problems;

    /// The object of the original level that stands for this one: itself, or the outermost instance.
    Id owner(Id object) const;
};

/// A reference in a source that starts with this leads to an object of the level that holds the instance.
inline constexpr std::string_view outwardPrefix = "../";

/// For each body that has been cut or united away, the largest that comes from it.
std::map<Id, Id> successorsByAncestor(const Level& level);

/// Null if it is missing.
const Level* sourceOf(const Level& level, const Instance& instance);

/// Where the result would be past a limit, it is the level as it stands, with an error that says so.
FlatLevel flatten(const Level& level);

} // namespace kerf
