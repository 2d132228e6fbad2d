#pragma once

#include <kerf/runtime/detail/message.h>

#include <QString>

namespace kerf {

/// The message in the language of the installed Qt translators.
QString translated(const Message& message);

} // namespace kerf
