#include "select/context_menu.h"

#include "canvas/canvas.h"
#include "window/actions.h"
#include "window/context.h"

#include <QMenu>

namespace kerf {
namespace {

// All that is in the same menu of the menu bar.
QList<QAction*> neighborsOf(const QAction& action)
{
    for (QObject* holder : action.associatedObjects()) {
        if (const auto* menu = qobject_cast<QMenu*>(holder))
            return menu->actions();
    }
    return {};
}

} // namespace

void showContextMenu(Context& context, QPointF screen)
{
    auto* menu = new QMenu(&context.canvas);
    menu->setObjectName("canvasMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    // What the menu bar offers now, so that a new command needs no line here.
    for (const char* member : {"edit.copy", "body.unite"}) {
        menu->addSeparator();
        for (QAction* action : neighborsOf(*context.actions.find(member))) {
            const QList<QAction*> leaves = action->menu() ? action->menu()->actions() : QList<QAction*>{action};
            const bool isUsable = std::any_of(leaves.begin(), leaves.end(), [](const QAction* leaf) {
                return leaf->isEnabled() && !leaf->isSeparator();
            });
            const bool isHistory = action->objectName() == "edit.undo" || action->objectName() == "edit.redo";
            if (action->isSeparator())
                menu->addSeparator();
            else if (isUsable && !isHistory)
                menu->addAction(action);
        }
    }
    menu->popup(context.canvas.viewport()->mapToGlobal(screen.toPoint()));
}

} // namespace kerf
