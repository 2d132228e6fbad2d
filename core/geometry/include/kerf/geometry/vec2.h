#pragma once

#include <cmath>
#include <compare>

namespace kerf {

/// A point or a vector, in meters unless said otherwise. y is up. Compares by x, then by y.
struct Vec2 {
    double x = 0;
    double y = 0;

    friend constexpr auto operator<=>(const Vec2&, const Vec2&) = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator-(Vec2 v) { return {-v.x, -v.y}; }
    friend constexpr Vec2 operator*(Vec2 v, double factor) { return {v.x * factor, v.y * factor}; }
    friend constexpr Vec2 operator*(double factor, Vec2 v) { return v * factor; }
    friend constexpr Vec2 operator/(Vec2 v, double divisor) { return {v.x / divisor, v.y / divisor}; }
    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
};

constexpr double dot(Vec2 a, Vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

constexpr double cross(Vec2 a, Vec2 b)
{
    return a.x * b.y - a.y * b.x;
}

/// (q - p) x (v - p): positive when v is left of the line from p to q, and twice the area of that triangle.
constexpr double det(Vec2 p, Vec2 q, Vec2 v)
{
    return cross(q - p, v - p);
}

/// The vector turned a quarter turn counter-clockwise.
constexpr Vec2 leftNormal(Vec2 v)
{
    return {-v.y, v.x};
}

constexpr Vec2 lerp(Vec2 from, Vec2 to, double share)
{
    return from + (to - from) * share;
}

inline double length(Vec2 v)
{
    return std::sqrt(dot(v, v));
}

inline double distance(Vec2 a, Vec2 b)
{
    return length(b - a);
}

/// The vector turned counter-clockwise by `angle` radians, with the same bits on every machine.
Vec2 rotated(Vec2 v, double angle);

struct Segment {
    Vec2 from;
    Vec2 to;

    bool operator==(const Segment&) const = default;
};

/// Where a body's frame lies in the world. The angle is in radians, counter-clockwise.
struct Pose {
    Vec2 position;
    double angle = 0;

    Vec2 toWorld(Vec2 local) const { return position + rotated(local, angle); }
    Vec2 toLocal(Vec2 world) const { return rotated(world - position, -angle); }
    bool operator==(const Pose&) const = default;
};

} // namespace kerf
