#pragma once

#include <QAction>
#include <QPointF>

class QMenu;

namespace kerf {

struct Context;

/// The commands of other features that the two tools show or follow.
struct SelectActions {
    QList<QAction*> history; ///< Left out of the context menu.
    QList<QAction*> turns;
    QList<QAction*> combinations;
    QAction* flipChain = nullptr;
    QAction* snapAngles = nullptr;
    QAction* editInstance = nullptr;
};

void addSelectTool(Context& context, const SelectActions& actions);
void addVertexTool(Context& context, const SelectActions& actions);
/// Shows each starting velocity as an arrow with its arc, whose tip can be dragged.
void addVelocityArrows(Context& context);

/// An empty menu that deletes itself when it closes.
QMenu* newCanvasMenu(Context& context);
/// Pops up the commands that suit the selection, at a point of the canvas.
void showContextMenu(Context& context, QPointF screen, const QList<QAction*>& leftOut);

} // namespace kerf
