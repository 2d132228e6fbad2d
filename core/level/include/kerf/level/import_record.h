#pragma once

#include <kerf/level/object.h>

namespace kerf {

/// A file that was imported into the level.
struct ImportRecord {
    Id id;
    std::string file;
    Properties options;
    std::string digest;            ///< Of the file, and of those that it names, as they were last imported.
    std::vector<std::string> keys; ///< Of all that it brought, so that what was deleted in Kerf stays deleted.
    UnknownKeys unknown;

    bool operator==(const ImportRecord&) const = default;
};

} // namespace kerf
