#pragma once

#include "import/common/scanner.h"
#include "import/common/xml.h"

namespace kerf {

/// A number with its unit, as CSS writes it.
struct Quantity {
    double number = 0;
    std::string unit; ///< In lower case. It may be empty.

    /// The number, or its percentage of `whole`.
    double of(double whole) const { return unit == "%" ? number * whole / 100 : number; }
    /// At 96 to the inch. Nothing if the unit is not one of length.
    std::optional<double> pixels(double whole) const;
    /// A bare number is in degrees. Nothing if the unit is not one of angle.
    std::optional<double> radians() const;
    /// Whether it is a share of the surrounding viewport or window.
    bool isRelative() const;
};

/// Nothing unless a finite number comes next.
std::optional<Quantity> nextQuantity(Scanner& scanner);

/// In user units. A percentage is of `whole`. Nothing unless the whole text is one length.
std::optional<double> lengthIn(std::string_view text, double whole);

/// An attribute, as `lengthIn` reads it. Throws an Error with the place if it is not a length.
double lengthOf(const XmlElement& element, std::string_view attribute, double whole, double absent = 0);

/// What a percentage refers to if it is neither a width nor a height.
inline double meanSide(Vec2 size)
{
    return length(size) / std::sqrt(2);
}

/// From 0 to 1, of a number or a percentage. Anything else is 1.
double opacityIn(std::string_view text);

/// Only ASCII letters change, which is how CSS compares its words.
std::string lowerCase(std::string_view text);

} // namespace kerf
