#pragma once

#include "loads/forces.h"
#include "loads/structure.h"

namespace kerf::fracture {

/// An engine gives the sum and the moment of a contact's forces, but puts them at its ends. `Spread` finds how a rigid
/// plate would press along the face instead, which takes a solve for each of its points. Without that, a slab on flat
/// ground would snap like a bridge.
enum class Pressure { AtEnds, Spread };

/// The motion of each unknown under the forces, with each crack closed where it is pressed. A free body feels only what
/// its own acceleration leaves of them. Empty if the structure does not hold together.
std::vector<double> deflectionOf(const Body& body, Structure& structure, const Forces& forces, Pressure pressure);

/// Whether any contact is long enough for `Pressure::Spread` to matter.
bool hasFaces(const Body& body, const Forces& forces);

} // namespace kerf::fracture
