#pragma once

#include <kerf/base/progress.h>
#include <kerf/level/fixture_cache.h>
#include <kerf/level/level.h>
#include <kerf/level/problem.h>
#include <kerf/runtime/layout.h>

namespace kerf {

struct BuiltLayout {
    /// Safe to load only if no problem is an error. Paths are still relative to the level's folder.
    Layout layout;
    std::vector<Problem> problems;

    /// Throws the first error as an Error.
    void requireNoErrors() const;
};

/// Flattens the instances, derives fixtures, masses and bonds, and tries the result in Box2D. A level that is past a
/// limit gives an error and an empty layout.
BuiltLayout buildLayout(const Level& level, FixtureCache& fixtures, const Progress& progress = {});

/// Builds these bodies in Box2D, and throws an Error if one is not accepted. Every commit goes through it.
void requireBuildable(const Level& level, const std::vector<Id>& bodies, FixtureCache& fixtures,
                      const Progress& progress = {});

} // namespace kerf
