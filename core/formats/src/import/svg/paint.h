#pragma once

#include "import/svg/document.h"

#include <kerf/cutting/fill.h>

namespace kerf {

/// The style that an element hands down to its children. It points into the document.
struct Paint {
    std::string_view fill = "black";
    std::string_view fillOpacity;
    std::string_view fillRule;
    std::string_view clipRule;
    std::string_view stroke = "none";
    std::string_view strokeOpacity;
    std::string_view color = "black";
    std::string_view visibility;

    Paint with(const Declarations& style) const;
    bool isVisible() const { return visibility != "hidden" && visibility != "collapse"; }
    bool isFilled() const;
    bool isStroked() const;
    /// "#rrggbb". Empty for a gradient or a pattern, and for black, which is what a drawing without colors has.
    std::string fillColor() const;
};

/// Empty if it is not set.
std::string_view declared(const Declarations& style, std::string_view property);

/// Whether `display` or `opacity` hides the element with all that it holds.
bool hidesAll(const Declarations& style);

inline FillRule fillRuleNamed(std::string_view name)
{
    return name == "evenodd" ? FillRule::EvenOdd : FillRule::NonZero;
}

} // namespace kerf
