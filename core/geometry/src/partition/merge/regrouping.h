#pragma once

#include "partition/cell.h"

#include <kerf/base/random.h>

namespace kerf::partitioning {

/// Cells that tile the same region and cost less. Again and again, a few neighbors are joined and divided anew.
std::vector<Ring> regroup(std::vector<Ring> cells, const Pricing& pricing, LinearRandom random);

} // namespace kerf::partitioning
