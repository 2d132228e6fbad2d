#pragma once

#include <QAction>

namespace kerf {

class PendingCut;
struct Context;

void addInspector(Context& context, PendingCut& pendingCut, QAction* checkPolygon);

} // namespace kerf
