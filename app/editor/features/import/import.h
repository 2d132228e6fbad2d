#pragma once

namespace kerf {

struct Context;

void addImportCommands(Context& context);

} // namespace kerf
