#pragma once

#include "form.h"

namespace kerf {

/// Chooses, makes, opens and lets go of the file whose materials and collision bits the level shares.
Form* createLibrarySection(Context& context);

} // namespace kerf
