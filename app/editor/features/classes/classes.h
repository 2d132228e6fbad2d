#pragma once

namespace kerf {

struct Context;

void addClassesPanel(Context& context);
/// The Area and Path tools.
void addAreaTools(Context& context);
/// Puts the icon and the name of its class on each area and path.
void addAreaBadges(Context& context);

} // namespace kerf
