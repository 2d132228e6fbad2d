#pragma once

#include <kerf/level/id.h>

#include <array>
#include <string>

namespace kerf {

/// What an imported object was made from, so that a later import of the same file finds it. The pieces of a cut
/// share their parent's key.
struct Origin {
    Id import;       ///< One of the level's `imports`. Empty for an object that was made in Kerf.
    std::string key; ///< What tells it from the other objects of that file.
    /// For a body, where these three points of the imported body's frame now lie in its own.
    std::array<Vec2, 3> frame{{{0, 0}, {1, 0}, {0, 1}}};

    bool operator==(const Origin&) const = default;
};

} // namespace kerf
