#pragma once

#include <kerf/level/to_layout.h>

namespace kerf {

/// All of a body but its tags. Adds an error for each shape that is a sliver.
LayoutBody layoutBodyOf(const Level& level, const Body& body, FixtureCache& fixtures, std::vector<Problem>& problems,
                        const Progress& progress);

} // namespace kerf
