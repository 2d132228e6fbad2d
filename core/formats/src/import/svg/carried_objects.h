#pragma once

#include "carried/unpacker.h"
#include "import/svg/walk.h"

namespace kerf {

/// Makes bodies and markers of the figures that Kerf's own export wrote, and takes them off the list.
void takeCarriedObjects(std::vector<Figure>& figures, const Unpacker& unpacker, LevelBuilder& builder);

} // namespace kerf
