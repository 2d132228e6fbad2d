#pragma once

#include <QAction>

namespace kerf {

struct Context;

struct ShapeActions {
    QList<QAction*> combinations;
    QAction* flipChain = nullptr;
};

/// Returns Undo and Redo.
QList<QAction*> addUndoCommands(Context& context);
/// Gives the keys back to the canvas after a choice from a list that was clicked, and when the panel that had them is
/// covered. Call it after the panels are added.
void addCanvasFocus(Context& context);
void addClipboard(Context& context);
/// Returns Duplicate and Delete.
QList<QAction*> addEditCommands(Context& context);
/// Group and Ungroup, and hiding and locking objects. Returns them all.
QList<QAction*> addGroupCommands(Context& context);
void addRepeatCommand(Context& context);
/// Returns the flips and quarter turns.
QList<QAction*> addArrangeCommands(Context& context);
ShapeActions addShapeCommands(Context& context);

} // namespace kerf
