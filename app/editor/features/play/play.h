#pragma once

namespace kerf {

struct Context;

void addPlayTest(Context& context);

} // namespace kerf
