#pragma once

#include "form.h"

namespace kerf {

/// Rows that define the fields of the class whose name `chosen` holds, which must outlive the form. They can be changed
/// only in a class of the level's own.
void addFieldEditor(Form& form, const std::string& chosen);

} // namespace kerf
