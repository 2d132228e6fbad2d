#pragma once

#include <kerf/level/flatten.h>

namespace kerf {

/// What one instance brings, as `flatten` gives it. The instance need not be in the level; its link must.
FlatLevel contentsOf(const Level& level, const Instance& instance);

/// Throws an Error with the path of the cycle if an instance, at any depth, holds a level that holds it.
void requireNoCycle(const Level& level);

/// Takes the objects out and puts `instance` in their place, at their center. Returns the level that must become its
/// source, with paths as `level` has them. References across the new border still lead where they did.
/// Throws an Error if a joint crosses it.
Level replaceWithInstance(Level& level, const std::vector<Id>& objects, Instance instance);

/// Replaces the instance with plain objects that export as it did. Returns their ids. Throws an Error if any of its
/// sources is missing.
std::vector<Id> unlinkInstance(Level& level, const Id& id, IdSource& ids);

} // namespace kerf
