#pragma once

#include "import/svg/figure.h"

namespace kerf {

/// A gradient or a pattern, with those that it names as its templates.
class PaintServer {
public:
    PaintServer(const XmlElement& element, const SvgDocument& document, Budget& steps);

    /// The first of them that has the attribute, or else the element itself.
    const XmlElement& holderOf(std::string_view attribute) const;
    std::string value(std::string_view attribute) const { return holderOf(attribute).value(attribute); }
    double length(std::string_view attribute, double whole, double absent = 0) const;
    /// The first of them that has stops or figures, or else the element itself.
    const XmlElement& content() const;

private:
    std::vector<const XmlElement*> m_chain;
};

/// Where a gradient, a pattern, a clip path or a mask is used.
struct UserSpace {
    Affine toMeters;
    Vec2 page; ///< The size that percentages refer to.
    Box box;   ///< Around the figures that use it, in user units.
};

/// From a `linearGradient` or a `radialGradient`. Throws an Error with the place for a length that is none.
Ink gradientInk(const XmlElement& element, const UserSpace& user, SvgDocument& document, Budget& steps);

} // namespace kerf
