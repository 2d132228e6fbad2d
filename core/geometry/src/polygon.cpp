#include <kerf/geometry/measure.h>
#include <kerf/geometry/polygon.h>

namespace kerf {

double signedArea(const Ring& ring)
{
    double twice = 0;
    for (size_t i = 2; i < ring.size(); ++i)
        twice += det(ring[0], ring[i - 1], ring[i]);
    return twice / 2;
}

double area(const Polygon& polygon)
{
    double total = 0;
    forEachRing(polygon, [&](const Ring& ring) { total += signedArea(ring); });
    return total;
}

Vec2 centroid(const Polygon& polygon)
{
    return massProperties(polygon, 1).center;
}

bool contains(const Polygon& polygon, Vec2 point)
{
    return contains(polygon.outline, point) &&
           std::ranges::none_of(polygon.holes, [&](const Ring& hole) { return contains(hole, point); });
}

MassProperties massProperties(const Polygon& polygon, double density)
{
    if (polygon.outline.empty())
        return {};
    // Summing about a point of the polygon keeps a small shape far from the origin accurate.
    const Vec2 origin = polygon.outline.front();
    double twiceArea = 0;
    Vec2 firstMoment;
    double secondMoment = 0;
    forEachRing(polygon, [&](const Ring& ring) {
        for (size_t i = 0, before = ring.size() - 1; i < ring.size(); before = i++) {
            const Vec2 a = ring[before] - origin;
            const Vec2 b = ring[i] - origin;
            const double weight = cross(a, b);
            twiceArea += weight;
            firstMoment += (a + b) * weight;
            secondMoment += (dot(a, a) + dot(a, b) + dot(b, b)) * weight;
        }
    });
    if (twiceArea == 0)
        return {0, origin, 0};
    const Vec2 offset = firstMoment / (3 * twiceArea);
    const double mass = density * twiceArea / 2;
    return {mass, origin + offset, density * (secondMoment - 6 * twiceArea * dot(offset, offset)) / 12};
}

MassProperties operator+(const MassProperties& a, const MassProperties& b)
{
    if (a.mass == 0)
        return b;
    if (b.mass == 0)
        return a;
    const double mass = a.mass + b.mass;
    const Vec2 apart = b.center - a.center;
    return {mass, lerp(a.center, b.center, b.mass / mass),
            a.inertia + b.inertia + a.mass * b.mass / mass * dot(apart, apart)};
}

} // namespace kerf
