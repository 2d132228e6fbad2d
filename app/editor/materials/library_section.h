#pragma once

#include "properties/form.h"

namespace kerf {

struct MaterialTexts {
    Q_DECLARE_TR_FUNCTIONS(kerf::MaterialTexts)
};

/// Chooses, makes, opens and lets go of the file whose materials and collision bits the level shares.
Form* createLibrarySection(Context& context);

} // namespace kerf
