#pragma once

#include "import/svg/walk.h"
#include "metadata/unpacker.h"

namespace kerf {

/// Makes bodies and markers of the figures that Kerf's own export wrote, and takes them off the list.
void takeExportedObjects(std::vector<Figure>& figures, const Unpacker& unpacker, LevelBuilder& builder);

} // namespace kerf
