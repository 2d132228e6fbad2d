#pragma once

namespace kerf {

struct Context;

void addInstances(Context& context);
void addInstanceCommands(Context& context);
void addLinkWatch(Context& context);

} // namespace kerf
