#pragma once

#include "partition/cell.h"
#include "partition/dice.h"

namespace kerf::partitioning {

/// Cells that tile the same region and cost less. Again and again, a few neighbors are joined and divided anew.
std::vector<Ring> regroup(std::vector<Ring> cells, const Pricing& pricing, Dice dice);

} // namespace kerf::partitioning
