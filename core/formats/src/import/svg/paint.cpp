#include "import/svg/paint.h"

namespace kerf {

Paint Paint::with(const Declarations& style) const
{
    // Every shape below reads the value again, and none that Kerf understands is this long.
    constexpr size_t longest = 200;
    const auto own = [&](std::string_view property, std::string_view inherited) {
        const std::string_view value = declared(style, property);
        return value.empty() || value == "inherit" ? inherited : value.substr(0, longest);
    };
    return {own("fill", fill),
            own("fill-opacity", fillOpacity),
            own("fill-rule", fillRule),
            own("clip-rule", clipRule),
            own("stroke", stroke),
            own("stroke-opacity", strokeOpacity),
            own("stroke-width", strokeWidth),
            own("stroke-linecap", lineCap),
            own("stroke-linejoin", lineJoin),
            own("stroke-miterlimit", miterLimit),
            own("stroke-dasharray", dashes),
            own("stroke-dashoffset", dashOffset),
            own("paint-order", order),
            declared(style, "color") == "currentcolor" ? color : own("color", color),
            own("visibility", visibility)};
}

bool Paint::paintsStrokeFirst() const
{
    return order.find("stroke") < order.find("fill");
}

Paint paintAt(const XmlElement& element, SvgDocument& document, Budget& steps)
{
    constexpr size_t stepsOfAncestor = 50;
    steps.spend(stepsOfAncestor);
    const XmlElement* parent = document.parentOf(element);
    return (parent ? paintAt(*parent, document, steps) : Paint()).with(document.styleOf(element));
}

} // namespace kerf
