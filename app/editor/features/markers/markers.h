#pragma once

namespace kerf {

struct Context;

void addMarkers(Context& context);

} // namespace kerf
