#pragma once

#include <kerf/geometry/measure.h>
#include <kerf/level/import_record.h>

#include <optional>

namespace kerf {

/// For each aspect of an object, such as its outline or one property, a digest of its value. An aspect that has its
/// standard value is left out.
using AspectDigests = std::map<std::string, std::string>;

/// An object as its file last gave it. It tells a change in the file from one made in Kerf, and it stays when the
/// object is deleted in Kerf, so that the object does not come back.
struct ImportedObject {
    std::string key; ///< Its kind, a space, and what tells it from the others of that kind.
    std::string name;
    Id layer;   ///< The level's layer that it was put in.
    Pose pose;  ///< In the file. For an image that rides on a body, in that body's frame.
    Box bounds; ///< Of a body, in its own frame.
    AspectDigests digests;

    bool operator==(const ImportedObject&) const = default;
};

struct ImportSnapshot {
    std::vector<ImportedObject> objects; ///< In the file's order.
    /// Of the file's gravity and other settings, if the level was made from it.
    std::optional<AspectDigests> settings;

    bool operator==(const ImportSnapshot&) const = default;
};

} // namespace kerf
