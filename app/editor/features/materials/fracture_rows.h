#pragma once

#include "form.h"

#include <kerf/level/level.h>

namespace kerf {

/// Adds the pattern, the piece size, and a button that lays them on the bodies of the material. They are shown while
/// `isShown` holds, and can be edited while `isOwn` does.
void addFractureRows(Form& form, const Values<NamedMaterial>& material, const Form::Condition& isShown,
                     const Form::Condition& isOwn);

} // namespace kerf
