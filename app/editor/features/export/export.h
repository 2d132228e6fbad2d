#pragma once

namespace kerf {

struct Context;

void addExportCommands(Context& context);

} // namespace kerf
