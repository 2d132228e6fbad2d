#pragma once

class QAction;

namespace kerf {

class Player;
struct Context;

/// The panel that plots a run beside the one before it. Returns the action that opens and closes it.
QAction* addPlotsPanel(Context& context, Player& player);

} // namespace kerf
