#pragma once

#include <QAction>

namespace kerf {

struct Context;

/// The commands of other features that the two tools show or follow.
struct SelectActions {
    QList<QAction*> history; ///< Left out of the context menu.
    QList<QAction*> turns;
    QList<QAction*> combinations;
    QAction* flipChain = nullptr;
    QAction* snapAngles = nullptr;
};

void addSelectTool(Context& context, const SelectActions& actions);
void addVertexTool(Context& context, const SelectActions& actions);

} // namespace kerf
