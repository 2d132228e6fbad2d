#include "images/material_icon.h"

#include "controls/controls.h"
#include "theme/theme.h"

#include <kerf/level/level.h>

namespace kerf {

QIcon materialIcon(const NamedMaterial& material, const QString& /*folder*/)
{
    return swatch(storedColor(material.color));
}

} // namespace kerf
