#pragma once

#include <string_view>

namespace kerf {

/// Throws an Error with the line for what would keep Qt's XML reader busy before it gives a token that Kerf could
/// refuse, and for a document too large to hold as a tree. It leaves faults of syntax to that reader.
void screenXml(std::string_view utf8);

} // namespace kerf
