#pragma once

#include <kerf/base/progress.h>
#include <kerf/level/flatten.h>

namespace kerf {

class FixtureCache;

/// What one instance brings, as `flatten` gives it. The instance need not be in the level; its link must.
FlatLevel contentsOf(const Level& level, const Instance& instance);

/// Builds what the instance brings in Box2D, and throws an Error if any of it is not accepted.
void requireBuildableInstance(const Level& level, const Instance& instance, FixtureCache& fixtures,
                              const Progress& progress = {});

/// Throws an Error with the path of the cycle if an instance, at any depth, holds a level that holds it.
void requireNoCycle(const Level& level);

/// Takes the objects out and puts `instance` in their place, at their center. Returns the level that must become its
/// source, with paths as `level` has them. References and joints across the new border still lead where they
/// did. Throws an Error if a gear would couple a joint across it.
Level replaceWithInstance(Level& level, const std::vector<Id>& objects, Instance instance);

/// Replaces the instance with plain objects that export as it did. Returns their ids. Throws an Error if any of its
/// sources is missing, or a joint on it has lost its part.
std::vector<Id> unlinkInstance(Level& level, const Id& id, IdSource& ids);

} // namespace kerf
