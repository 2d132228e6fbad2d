#pragma once

#include <kerf/level/object.h>

namespace kerf {

/// A property that every object of a class has.
struct ClassField {
    std::string name;
    Property standard;                ///< The value of an object that sets none. It also gives the type.
    std::vector<std::string> choices; ///< If there are any, the text must be one of them.
    UnknownKeys unknown;

    bool operator==(const ClassField&) const = default;
};

/// What the objects with this `className` share.
struct ObjectClass {
    std::string name;
    std::string icon;  ///< The path of an image, or empty.
    std::string color; ///< "#rrggbb", "#rrggbbaa" or empty.
    std::vector<ClassField> fields;
    UnknownKeys unknown;

    bool operator==(const ObjectClass&) const = default;
};

} // namespace kerf
