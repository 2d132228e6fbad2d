#pragma once

#include "form.h"

#include <kerf/level/level.h>

namespace kerf {

/// Adds a thumbnail for each image of the look, and the fields of the one that is chosen. They are shown while
/// `isShown` holds, and can be edited while `isOwn` does.
void addLookRows(Form& form, const Values<NamedMaterial>& material, const Form::Condition& isShown,
                 const Form::Condition& isOwn);

} // namespace kerf
