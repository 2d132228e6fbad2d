#pragma once

#include "knife_tool.h"

namespace kerf {

KnifeTool& addKnife(Context& context);

} // namespace kerf
