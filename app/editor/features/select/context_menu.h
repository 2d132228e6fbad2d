#pragma once

#include <QAction>
#include <QPointF>

namespace kerf {

struct Context;

/// Pops up the commands that suit the selection, at a point of the canvas.
void showContextMenu(Context& context, QPointF screen, const QList<QAction*>& leftOut);

} // namespace kerf
