#pragma once

#include <QColor>

#include <string_view>

namespace kerf {

/// A color of CSS Color 4 in lower case: a name, hex digits, `rgb()`, `hsl()`, `hwb()`, `lab()`, `lch()`, `oklab()`,
/// `oklch()`, or `color()` in sRGB or Display P3. What sRGB cannot show is clamped. Not valid for any other text.
QColor cssColor(std::string_view text);

} // namespace kerf
