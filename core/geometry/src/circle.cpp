#include <kerf/geometry/circle.h>

#include <algorithm>
#include <numbers>

namespace kerf {

Polygon circleOutline(Vec2 center, double radius)
{
    using std::numbers::pi;
    // An edge sags by Box2D's linear slop at most. Multiples of four keep the polygon symmetric about both axes.
    constexpr double sag = 0.005;
    const double needed = pi * std::sqrt(std::max(radius, 0.0) / (2 * sag));
    const int corners = 4 * static_cast<int>(std::clamp(std::ceil(needed / 4), 2.0, 256.0));
    const double step = 2 * pi / corners;
    const double cornerRadius = radius * std::sqrt(step / rotated({1, 0}, step).y);
    Polygon polygon;
    for (int i = 0; i < corners; ++i)
        polygon.outline.push_back(center + rotated({cornerRadius, 0}, step * i));
    return polygon;
}

MassProperties circleMass(Vec2 center, double radius, double density)
{
    const double mass = density * std::numbers::pi * radius * radius;
    return {mass, center, mass * radius * radius / 2};
}

} // namespace kerf
