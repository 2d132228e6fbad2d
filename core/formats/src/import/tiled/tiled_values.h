#pragma once

#include <kerf/runtime/properties.h>

#include <vector>

// Tiled's custom properties, and how their types are kept in `Property::declaredType`: "float" for a whole number, the
// name of an enum or a class, "class" for one without a name, or "list". After a class or a list comes a JSON object
// with the types of those members that their values do not tell, as in `Door {"sound":"file","sizes.0":"float"}`.
// A member that is a file or an object is also a property of its own, such as "door.sound", which Kerf keeps up to
// date.

namespace kerf {

/// A property as both forms of a map hold it.
struct TiledValue {
    std::string name;       ///< Empty in a list.
    std::string type;       ///< Tiled's name for it. "number" and "null" are for JSON that states none.
    std::string customType; ///< The name of an enum or a class.
    std::string text;       ///< As TMX writes it.
    std::vector<TiledValue> members;

    bool hasMembers() const { return type == "class" || type == "list"; }
    bool isNumber() const { return type == "int" || type == "float" || type == "object" || type == "number"; }
    /// Without the types. Throws an Error for a number that is none.
    std::string json() const;
    /// Zero for an empty text. Throws an Error if it is no number.
    double number() const;
};

} // namespace kerf
