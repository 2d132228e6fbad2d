#include "outliner.h"
#include "shell.h"

#include <QUndoView>

namespace kerf {

void addHistory(Context& context)
{
    auto* view = new QUndoView(&context.document.undoStack());
    view->setObjectName("history.list");
    view->setEmptyLabel(Texts::tr("Start"));
    view->setFrameShape(QFrame::NoFrame);
    view->setUniformItemSizes(true);
    view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    context.docks.add({.id = "history", .title = Texts::tr("History"), .place = DockPlace::RightTop}, view);
}

} // namespace kerf
