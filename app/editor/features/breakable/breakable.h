#pragma once

namespace kerf {

struct Context;

void addBreakables(Context& context);

} // namespace kerf
