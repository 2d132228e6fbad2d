#pragma once

#include <kerf/base/message.h>

#include <optional>
#include <string_view>

namespace kerf {

struct XmlElement {
    std::string name; ///< With its prefix, unless that is also the root's.
    std::vector<std::pair<std::string, std::string>> attributes;
    std::vector<XmlElement> children;
    std::string text;
    long long line = 0;

    /// Null if there is no such attribute.
    const std::string* find(std::string_view attribute) const;
    std::string value(std::string_view attribute, const std::string& absent = {}) const;
    /// Throws an Error with the place if the attribute is not a number.
    double number(std::string_view attribute, double absent = 0) const;
    /// The first child of that name, or null.
    const XmlElement* child(std::string_view childName) const;

    Message place() const;
    [[noreturn]] void fail(const Message& cause) const;
};

/// The root element. The bytes are in the encoding that they declare, unless `isUtf8` overrules that. Throws an Error
/// with the line for bad syntax, entities that multiply, or a document past a limit. No other file is read.
XmlElement parseXml(std::string_view bytes, bool isUtf8);

} // namespace kerf
