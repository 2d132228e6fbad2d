#pragma once

namespace kerf {

class Player;
struct Context;

/// The panel that lists the level's shots, edits what they expect, and says whether that comes true.
void addShotsPanel(Context& context, Player& player);

} // namespace kerf
