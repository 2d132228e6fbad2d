#pragma once

#include <kerf/base/limits.h>

namespace kerf::limits {

// Box2D's solver multiplies masses, inertias and their inverses in 32-bit floats. Zero is also allowed.
inline constexpr Range mass{1e-9, 1e18};
inline constexpr Range inertia{1e-14, 1e18};

/// Box2D takes mass x distance^2 from the inertia about the origin. At least this share of that must be left.
inline constexpr double inertiaShare = 1e-5;

} // namespace kerf::limits
