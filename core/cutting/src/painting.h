#pragma once

#include <kerf/cutting/fill.h>

namespace kerf {

/// What `filled` gives, but under the caller's own limit of work.
std::vector<Polygon> paintedFaces(std::vector<Ring> rings, FillRule rule);

} // namespace kerf
