#pragma once

namespace kerf {

struct Context;

void addMaterialsPanel(Context& context);

} // namespace kerf
