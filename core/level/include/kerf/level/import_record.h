#pragma once

#include <kerf/level/object.h>

#include <memory>
#include <vector>

namespace kerf {

struct ImportSnapshot;

/// A file that was imported into the level.
struct ImportRecord {
    Id id;
    std::string file;
    std::vector<std::string> namedFiles; ///< The tilesets, pictures and other files that it names.
    std::string digest;                  ///< Of all these files, as they were last imported.
    Properties options;
    Vec2 offset; ///< Where the file's origin was placed in the level.
    /// What the file held then. It is shared, so that a copy of the level stays cheap. Null counts as empty.
    std::shared_ptr<const ImportSnapshot> snapshot;
    UnknownKeys unknown;

    bool operator==(const ImportRecord& other) const;
};

} // namespace kerf
