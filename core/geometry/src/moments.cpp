#include <kerf/geometry/measure.h>
#include <kerf/geometry/moments.h>

namespace kerf {

void Moments::add(const Polygon& polygon)
{
    forEachRing(polygon, [&](const Ring& ring) {
        for (size_t i = 0, before = ring.size() - 1; i < ring.size(); before = i++) {
            const Vec2 a = ring[before] - origin;
            const Vec2 b = ring[i] - origin;
            const double triangle = cross(a, b - a) / 2;
            area += triangle;
            first += (a + b) * (triangle / 3);
            xx += (a.x * a.x + a.x * b.x + b.x * b.x) * triangle / 6;
            yy += (a.y * a.y + a.y * b.y + b.y * b.y) * triangle / 6;
            xy += (2 * a.x * a.y + a.x * b.y + b.x * a.y + 2 * b.x * b.y) * triangle / 12;
        }
    });
}

Vec2 longAxis(const Polygon& polygon)
{
    Moments moments{centroid(polygon)};
    moments.add(polygon);
    const Vec2 doubled{moments.xx - moments.yy, 2 * moments.xy};
    const double stretch = length(doubled);
    if (stretch <= 0.02 * (moments.xx + moments.yy))
        return {1, 0};
    const Vec2 axis = doubled.x >= 0 ? Vec2{stretch + doubled.x, doubled.y} : Vec2{doubled.y, stretch - doubled.x};
    return axis / length(axis);
}

} // namespace kerf
