#pragma once

namespace kerf {

struct Context;

/// Gives a window all its commands, tools and panels.
void addFeatures(Context& context);

} // namespace kerf
