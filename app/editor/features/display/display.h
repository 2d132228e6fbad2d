#pragma once

namespace kerf {

struct Context;

void addAppearanceCommands(Context& context);
void addViewCommands(Context& context);
void addFixtureView(Context& context);
void addStatusReadout(Context& context);

} // namespace kerf
