#pragma once

#include <kerf/geometry/vec2.h>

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

    Vec2 direction(Vec2 v) const { return x * v.x + y * v.y; }
    Vec2 operator()(Vec2 point) const { return origin + direction(point); }
    /// `inner` first, then this.
    Affine operator*(const Affine& inner) const
    {
        return {direction(inner.x), direction(inner.y), (*this)(inner.origin)};
    }
    bool keepsCircles() const;
};

/// From a `transform` attribute. Nothing if it is not well formed.
std::optional<Affine> parseTransform(std::string_view text);

} // namespace kerf
