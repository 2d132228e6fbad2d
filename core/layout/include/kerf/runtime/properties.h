#pragma once

#include <functional>
#include <map>
#include <string>

namespace kerf {

enum class PropertyType { Number, Text, Flag, Color, File, Reference, Json };

/// A value that the designer attached to something. `type` says which member holds it.
struct Property {
    PropertyType type = PropertyType::Text;
    /// UTF-8. A color is "#rrggbb" or "#rrggbbaa"; a file is a path relative to the file that names it; a reference is
    /// an object's id; Json is any other JSON value, in compact form.
    std::string text;
    double number = 0;
    bool flag = false;
    /// What the tool that it was imported from calls its type, where `type` cannot tell: "float" for a whole number,
    /// "vec2", or the name of a class or an enum. Layouts do not hold it.
    std::string declaredType;

    bool operator==(const Property&) const = default;
};

using Properties = std::map<std::string, Property, std::less<>>;

} // namespace kerf
