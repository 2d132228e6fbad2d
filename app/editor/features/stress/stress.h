#pragma once

class QAction;

namespace kerf {

struct Context;

/// Returns the check mark that shows it.
QAction* addStressView(Context& context);

} // namespace kerf
