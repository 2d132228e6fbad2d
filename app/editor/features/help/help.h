#pragma once

namespace kerf {

struct Context;

void addHelpCommands(Context& context);

} // namespace kerf
