#pragma once

#include <kerf/base/budget.h>
#include <kerf/level/to_layout.h>

namespace kerf {

/// All of a body but its tags. Adds an error for each shape that is a sliver. Throws an Error if it is too intricate.
LayoutBody layoutBodyOf(const Level& level, const Body& body, const Looks& looks, FixtureCache& fixtures, Budget& work,
                        std::vector<Problem>& problems, const Progress& progress);

} // namespace kerf
