#pragma once

#include <kerf/geometry/measure.h>

#include <QTransform>

#include <optional>
#include <string_view>

namespace kerf {

/// Where a transform takes the two unit vectors and the origin, as in SVG's `matrix()`.
struct Affine {
    Vec2 x{1, 0};
    Vec2 y{0, 1};
    Vec2 origin;

    static Affine shift(Vec2 by) { return {.origin = by}; }
    static Affine scale(Vec2 by) { return {{by.x, 0}, {0, by.y}}; }
    static Affine turn(double radians) { return {rotated({1, 0}, radians), rotated({0, 1}, radians)}; }
    /// From the unit square.
    static Affine onto(const Box& box) { return shift(box.min) * scale(box.size()); }

    Vec2 direction(Vec2 v) const { return x * v.x + y * v.y; }
    Vec2 operator()(Vec2 point) const { return origin + direction(point); }
    /// `inner` first, then this.
    Affine operator*(const Affine& inner) const
    {
        return {direction(inner.x), direction(inner.y), (*this)(inner.origin)};
    }
    bool keepsCircles() const;
    /// How much longer lengths become, on average over the directions.
    double meanScale() const { return std::sqrt(std::abs(cross(x, y))); }
    /// Nothing if it flattens the plane.
    std::optional<Affine> inverse() const;
    QTransform toQt() const { return {x.x, x.y, y.x, y.y, origin.x, origin.y}; }
};

/// From a `transform` attribute or property, about its `transform-origin`. Percentages and words such as `center`
/// refer to `reference`. Nothing if either is not well formed, or if the transform leaves the plane.
std::optional<Affine> parseTransform(std::string_view text, std::string_view origin = {},
                                     const Box& reference = {{0, 0}, {0, 0}});

/// Nothing without a `viewBox` that has an area.
std::optional<Box> viewBoxIn(std::string_view text);

/// Fits a view box into a port of that size, as `preserveAspectRatio` says.
Affine fitted(const Box& view, Vec2 size, std::string_view aspect);

} // namespace kerf
