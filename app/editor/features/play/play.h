#pragma once

class QAction;

namespace kerf {

struct Context;

/// It shows the loads while `showStress` is checked.
void addPlayTest(Context& context, const QAction* showStress);

} // namespace kerf
