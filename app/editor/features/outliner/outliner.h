#pragma once

#include <QAction>

namespace kerf {

struct Context;

void addOutliner(Context& context, const QList<QAction*>& objectMenu);
void addHistory(Context& context);

} // namespace kerf
