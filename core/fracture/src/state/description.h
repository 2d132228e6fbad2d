#pragma once

#include "model/body.h"

namespace kerf::fracture {

/// `bonds` gets the numbers of the definition's bonds, and then of the cracks.
Description describe(const Form& form, std::vector<int>* bonds = nullptr);

} // namespace kerf::fracture
