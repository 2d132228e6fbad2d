#pragma once

#include <string>

namespace kerf::test {

/// A layout file with a little of all that can break, between x = -20 and 20 on the static "ground", whose top is at
/// y = 0. "wall" is static and anchored, and "tower" and the textured "crate" are dynamic; "ledge" has a strength and
/// bears the plain "weight"; "frame" has a hole and hangs from the ground's post by a "rope"; "wheel" is a circle on a
/// hinge that can break; and there is a pane that shatters on impact for each pattern, named after it. The frame, the
/// wheel and the wall are of "earth", which has a texture, grass on top and a fresh edge.
std::string yardLayout();

/// A dynamic "ball" of 60 kg at the origin.
std::string ballLayout();

} // namespace kerf::test
