#pragma once

#include <QAction>

namespace kerf {

struct Context;

void addPropertiesPanel(Context& context, QAction* textureTool);

} // namespace kerf
