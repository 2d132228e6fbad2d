#pragma once

#include <QAction>

namespace kerf {

struct Context;

QAction* addPolygonCheck(Context& context);

} // namespace kerf
