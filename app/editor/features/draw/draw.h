#pragma once

#include <QAction>

namespace kerf {

struct Context;

void addSpanTools(Context& context);
void addPathTools(Context& context, QAction* flipChain);
void addFreehandTool(Context& context);
void addCarveTool(Context& context);

} // namespace kerf
