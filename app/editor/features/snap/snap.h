#pragma once

#include <QAction>

namespace kerf {

struct Context;

/// Returns the switch for angles.
QAction* addSnapping(Context& context);

} // namespace kerf
