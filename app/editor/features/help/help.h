#pragma once

namespace kerf {

struct Context;

void addHelpCommands(Context& context);
/// It links each panel that is there to its page, so it comes after them all.
void addManual(Context& context);

} // namespace kerf
