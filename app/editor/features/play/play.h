#pragma once

#include <QList>

class QAction;

namespace kerf {

struct Context;

/// It shows the loads while `showStress` is checked.
void addPlayTest(Context& context, const QAction* showStress, const QList<QAction*>& history);

} // namespace kerf
