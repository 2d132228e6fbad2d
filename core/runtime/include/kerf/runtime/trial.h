#pragma once

#include <kerf/layout/faults.h>

namespace kerf {

/// `findFaults`; and if there are none, builds the layout in a Box2D world of its own and reports any fixture that
/// Box2D changed.
std::vector<LayoutFault> tryInBox2D(const Layout& layout);

} // namespace kerf
