#include <kerf/geometry/measure.h>
#include <kerf/geometry/widening.h>

namespace kerf {

Ring widenedRectangle(const Ring& ring, double leastSide)
{
    Ring best;
    double leastArea = std::numeric_limits<double>::infinity();
    for (size_t i = 0; i < ring.size(); ++i) {
        const Vec2 edge = ring[(i + 1) % ring.size()] - ring[i];
        if (length(edge) == 0)
            continue;
        const Vec2 along = edge / length(edge);
        Box box;
        for (const Vec2 point : ring)
            box.add(Vec2{dot(point - ring[i], along), cross(along, point - ring[i])});
        const Vec2 size{std::max(box.size().x, leastSide), std::max(box.size().y, leastSide)};
        if (size.x * size.y >= leastArea)
            continue;
        leastArea = size.x * size.y;
        const Vec2 middle = ring[i] + along * box.center().x + leftNormal(along) * box.center().y;
        const Vec2 x = along * (size.x / 2);
        const Vec2 y = leftNormal(along) * (size.y / 2);
        best = {middle - x - y, middle + x - y, middle + x + y, middle - x + y};
    }
    return best;
}

} // namespace kerf
