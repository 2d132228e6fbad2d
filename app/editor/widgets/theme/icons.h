#pragma once

#include <QIcon>

namespace kerf {

/// resources/icons/NAME.svg, drawn at any size with `currentColor` as the theme's text color and #0b8574 as its accent.
QIcon themedIcon(const QString& name);

} // namespace kerf
