#pragma once

#include <QList>

class QAction;

namespace kerf {

class Player;
struct Context;

/// The commands that stand before and after the scrubber.
struct TimelineButtons {
    QList<QAction*> transport;
    QAction* keepShot = nullptr;
    QList<QAction*> views;
};

/// The strip at the foot of the window, which is there while the level plays.
void addTimeline(Context& context, Player& player, const TimelineButtons& buttons);

} // namespace kerf
