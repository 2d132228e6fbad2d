#pragma once

#include <QString>

#include <string_view>

namespace kerf {

/// What to show for a material. A preset's name is translated, and any other stays as it is. Levels store the name.
QString materialTitle(std::string_view name);

} // namespace kerf
