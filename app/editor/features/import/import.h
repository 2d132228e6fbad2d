#pragma once

namespace kerf {

struct Context;

void addImportCommands(Context& context);
void addImportAgain(Context& context);

} // namespace kerf
