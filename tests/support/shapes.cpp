#include "support/shapes.h"

#include <numbers>

namespace kerf::test {

Polygon rectangle(Vec2 min, Vec2 max)
{
    return {{min, {max.x, min.y}, max, {min.x, max.y}}};
}

Polygon regularPolygon(int corners, double radius)
{
    Polygon polygon;
    for (int i = 0; i < corners; ++i)
        polygon.outline.push_back(rotated({radius, 0}, 2 * std::numbers::pi * i / corners));
    return polygon;
}

Polygon square()
{
    return rectangle({0, 0}, {4, 4});
}

Polygon frame()
{
    return {square().outline, {{{1, 1}, {1, 3}, {3, 3}, {3, 1}}}};
}

Polygon comb()
{
    return {{{0, 0}, {5, 0}, {5, 3}, {4, 3}, {4, 1}, {3, 1}, {3, 3}, {2, 3}, {2, 1}, {1, 1}, {1, 3}, {0, 3}}};
}

Polygon sunburst(int spikes, double radius)
{
    Polygon polygon = regularPolygon(2 * spikes, radius);
    for (size_t i = 0; i < polygon.outline.size(); i += 2)
        polygon.outline[i] = polygon.outline[i] / 10;
    return polygon;
}

Polygon workedExample()
{
    return {{{-3, 2}, {-4, 0}, {-3, -2.5}, {0, -3.5}, {3, -2.5}, {4, 0.5}, {2.5, 2.5}, {0.5, 3.5}, {-1.5, 3.25}}};
}

} // namespace kerf::test
