#pragma once

#include "export/object_notes.h"

namespace kerf {

/// For a loader that breaks bodies by blows alone, with one toughness each.
void noteBreakingLeftOut(const Layout& layout, ObjectNotes& notes);

} // namespace kerf
