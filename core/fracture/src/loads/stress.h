#pragma once

#include "loads/structure.h"

namespace kerf::fracture {

/// In N/m, at the worse end of a beam's chord.
struct Stress {
    double tension = 0;
    double compression = 0;
    double shear = 0;
    double meanCompression = 0;
};

Stress stressOf(const Beam& beam, const std::vector<double>& motion);

/// The way in which the beam is nearest to failing. The pieces are by their numbers, and the border is in the graph's
/// frame. A crack can only be crushed.
BondLoad loadOf(const Body& body, const Beam& beam, const Stress& stress);

/// Makes the beam bear at least twice this stress.
void reinforce(Graph& graph, const Beam& beam, const Stress& stress);

} // namespace kerf::fracture
