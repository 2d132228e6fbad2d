#pragma once

namespace kerf {

class Player;
struct Context;

/// Adds the panel "timeline", which plots what the player samples.
void addTimeline(Context& context, Player& player);

} // namespace kerf
