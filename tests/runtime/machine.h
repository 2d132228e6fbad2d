#pragma once

#include <kerf/runtime/layout.h>

namespace kerf::test {

/// A static frame (body 0), and a plank of two pieces on a joint of each type. Joint i has type i and drives body
/// i + 1, but for the gear, which couples the revolute and the prismatic joint.
Layout machine();

} // namespace kerf::test
