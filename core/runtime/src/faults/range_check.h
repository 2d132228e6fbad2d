#pragma once

#include <kerf/runtime/detail/fields.h>

namespace kerf {

/// The first number that `describe` lists which is not finite or which reading a file would refuse. Empty if none.
Message firstOutOfRange(const Fields::Describe& describe);

} // namespace kerf
