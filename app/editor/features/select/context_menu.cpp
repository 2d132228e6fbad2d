#include "select.h"
#include "shell.h"

#include <QMenu>

namespace kerf {

void showContextMenu(Context& context, QPointF screen, const QList<QAction*>& leftOut)
{
    auto* menu = new QMenu(&context.canvas);
    menu->setObjectName("canvasMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    // What the menu bar offers now, so that a new command needs no line here.
    for (const Menu source : {Menu::Edit, Menu::Body}) {
        menu->addSeparator();
        for (QAction* action : context.actions.menu(source).actions()) {
            const QList<QAction*> leaves = action->menu() ? action->menu()->actions() : QList<QAction*>{action};
            const bool isUsable = std::any_of(leaves.begin(), leaves.end(), [](const QAction* leaf) {
                return leaf->isEnabled() && !leaf->isSeparator();
            });
            if (action->isSeparator())
                menu->addSeparator();
            else if (isUsable && !leftOut.contains(action))
                menu->addAction(action);
        }
    }
    menu->popup(context.canvas.viewport()->mapToGlobal(screen.toPoint()));
}

} // namespace kerf
