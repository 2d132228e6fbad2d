#pragma once

#include <kerf/runtime/detail/message.h>

#include <string_view>

namespace kerf::cli {

/// To standard output. Throws an Error if that fails, as on a full disk.
void print(std::string_view bytes);

/// One line to standard error. An empty message prints nothing.
void tell(const Message& message);

} // namespace kerf::cli
