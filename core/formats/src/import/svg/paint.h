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
    std::string_view strokeWidth;
    std::string_view lineCap;
    std::string_view lineJoin;
    std::string_view miterLimit;
    std::string_view dashes;
    std::string_view dashOffset;
    std::string_view order;
    std::string_view color = "black";
    std::string_view visibility;

    Paint with(const Declarations& style) const;
    bool isVisible() const { return visibility != "hidden" && visibility != "collapse"; }
    bool paintsStrokeFirst() const;
};

/// What the element has where it stands in the document, which is not where a reference to it stands.
Paint paintAt(const XmlElement& element, SvgDocument& document, Budget& steps);

inline FillRule fillRuleNamed(std::string_view name)
{
    return name == "evenodd" ? FillRule::EvenOdd : FillRule::NonZero;
}

} // namespace kerf
