#pragma once

#include <kerf/runtime/layout.h>

namespace kerf {

/// The layout in pixels with y down, so that angles run clockwise on the screen. Rings and chains are reversed, which
/// keeps the sign of their areas. Forces and inertias count in pixels too; densities, toughness and the lengths of
/// bonds stay in meters, so energy stays in joules.
Layout inScreenUnits(Layout layout);

} // namespace kerf
