#pragma once

#include <kerf/level/id.h>
#include <kerf/runtime/properties.h>

namespace kerf {

/// Keys of the file that this version does not know, each with its value as JSON. Saving writes them back.
using UnknownKeys = std::map<std::string, std::string>;

/// What bodies, joints, markers, images and instances share. An id is unique across all of them.
struct Object {
    Id id;
    std::string name;
    std::string className;
    Id layer;      ///< Empty for the base layer.
    int order = 0; ///< Later is drawn on top and exported later. Name, then id, settle a tie.
    Properties properties;
    UnknownKeys unknown;

    bool operator==(const Object&) const = default;
};

/// By `order`, then by name with "crate.9" before "crate.10", then by id.
bool comesBefore(const Object& a, const Object& b);

} // namespace kerf
