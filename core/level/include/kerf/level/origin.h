#pragma once

#include <kerf/level/id.h>

#include <string>
#include <vector>

namespace kerf {

/// What an imported object was made from, so that a later import of the same file finds it.
struct Origin {
    Id import;       ///< One of the level's `imports`. Empty for an object that was made in Kerf.
    std::string key; ///< What tells it from the other objects of that file.
    /// A digest of each aspect as it was imported, which tells a change in the file from one made in Kerf.
    std::vector<std::string> digests;

    bool operator==(const Origin&) const = default;
};

} // namespace kerf
