#pragma once

#include <kerf/runtime/layout.h>

namespace kerf {

/// The text of a layout file. Throws an Error if it is too large to be parsed again.
std::string layoutJson(const Layout& layout);

} // namespace kerf
