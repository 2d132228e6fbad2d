#pragma once

#include <kerf/runtime/detail/message.h>

#include <string_view>

namespace kerf {

/// Throws an Error for what the JSON library would accept or explain badly: nesting past the limit, a key that
/// stands twice in one object, and the marks of a merge conflict.
void screenJson(std::string_view text);

/// "line 3, column 14", counting characters rather than bytes.
Message lineAndColumn(std::string_view text, size_t offset);

} // namespace kerf
