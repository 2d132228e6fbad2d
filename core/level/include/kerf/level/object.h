#pragma once

#include <kerf/level/id.h>
#include <kerf/level/origin.h>
#include <kerf/runtime/properties.h>

namespace kerf {

/// Keys of the file that this version does not know, each with its value as JSON. Saving writes them back.
using UnknownKeys = std::map<std::string, std::string>;

/// Where an object stands in its file's list, from 0 to 1. It is not written, so it never makes two objects differ.
struct FilePlace {
    /// Negative for a new object, whose id then picks a place. Two branches thus seldom add lines at the same one.
    double share = -1;

    bool operator==(const FilePlace& /*other*/) const { return true; }
};

/// What bodies, joints, markers, images and instances share. An id is unique across all of them.
struct Object {
    Id id;
    std::string name;
    std::string className;
    Id layer;      ///< Empty for the base layer.
    int order = 0; ///< Higher is drawn on top and exported later.
    FilePlace place;
    Properties properties;
    UnknownKeys unknown;
    Id group;            ///< One of the level's `groups`, or empty.
    bool hidden = false; ///< In the editor only, as for a layer.
    bool locked = false;
    Origin origin;

    bool operator==(const Object&) const = default;
};

/// By place in the file, then by name with "crate.9" before "crate.10", then by id.
bool isListedBefore(const Object& a, const Object& b);

/// By `order`, then as listed in the file.
bool comesBefore(const Object& a, const Object& b);

} // namespace kerf
