#include "document/document.h"
#include "window/context.h"
#include "window/docks.h"

#include <QCoreApplication>
#include <QUndoView>

namespace kerf {
namespace {

struct History {
    Q_DECLARE_TR_FUNCTIONS(kerf::History)
};

} // namespace

void addHistory(Context& context)
{
    auto* view = new QUndoView(&context.document.undoStack());
    view->setObjectName("history.list");
    view->setEmptyLabel(History::tr("Start"));
    view->setFrameShape(QFrame::NoFrame);
    view->setUniformItemSizes(true);
    view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    context.docks.add({.id = "history", .title = History::tr("History"), .place = DockPlace::RightTop}, view);
}

} // namespace kerf
