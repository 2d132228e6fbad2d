#pragma once

#include <kerf/fracture/shatter.h>

// Each pattern has a file of its own, a line here, and a place in the table of `patterns`.

namespace kerf {

Pattern voronoiPattern();
Pattern radialPattern();
Pattern bricksPattern();
Pattern splintersPattern();
Pattern slicesPattern();

} // namespace kerf
