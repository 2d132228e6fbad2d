#include "partition/convex.h"

#include <kerf/geometry/measure.h>

namespace kerf::partitioning {

Ring leftPart(const Ring& ring, const Segment& line)
{
    Ring part;
    if (ring.empty())
        return part;
    part.reserve(ring.size() + 1);
    Vec2 before = ring.back();
    double beforeSide = det(line.from, line.to, before);
    for (const Vec2 point : ring) {
        const double side = det(line.from, line.to, point);
        if (side * beforeSide < 0)
            part.push_back(lerp(before, point, beforeSide / (beforeSide - side)));
        if (side >= 0)
            part.push_back(point);
        before = point;
        beforeSide = side;
    }
    if (part.size() < 3)
        part.clear();
    return part;
}

Ring intersection(Ring ring, const Ring& window, double inset)
{
    for (size_t i = 0; i < window.size() && !ring.empty(); ++i) {
        const Vec2 from = window[i];
        const Vec2 to = window[nextIndex(window, i)];
        const Vec2 shift = inset > 0 ? leftNormal(unit(to - from)) * inset : Vec2{};
        if (std::ranges::any_of(ring, [&](Vec2 point) { return det(from + shift, to + shift, point) < 0; }))
            ring = leftPart(ring, {from + shift, to + shift});
    }
    return ring;
}

std::vector<Ring> difference(Ring ring, const Ring& window)
{
    std::vector<Ring> shards;
    for (size_t i = 0; i < window.size() && !ring.empty(); ++i) {
        const Vec2 from = window[i];
        const Vec2 to = window[nextIndex(window, i)];
        if (std::ranges::none_of(ring, [&](Vec2 point) { return det(from, to, point) < 0; }))
            continue;
        if (Ring shard = leftPart(ring, {to, from}); !shard.empty())
            shards.push_back(std::move(shard));
        ring = leftPart(ring, {from, to});
    }
    return shards;
}

Ring convexHull(Ring points)
{
    if (points.size() < 3)
        return points;
    std::ranges::stable_sort(points);
    Ring hull;
    hull.reserve(points.size() + 1);
    for (int half = 0; half < 2; ++half) {
        const size_t start = hull.size();
        for (const Vec2 point : points) {
            while (hull.size() >= start + 2 && det(hull[hull.size() - 2], hull.back(), point) <= 0)
                hull.pop_back();
            hull.push_back(point);
        }
        hull.pop_back();
        std::ranges::reverse(points);
    }
    return hull;
}

Vec2 vertexMean(const Ring& ring)
{
    Vec2 sum;
    for (const Vec2 point : ring)
        sum += point;
    return sum / static_cast<double>(ring.size());
}

double meanWidth(const Ring& ring)
{
    double border = 0;
    for (size_t i = 0; i < ring.size(); ++i)
        border += distance(ring[i], ring[nextIndex(ring, i)]);
    return border > 0 ? 2 * signedArea(ring) / border : 0;
}

double distanceToConvex(const Ring& ring, Vec2 point)
{
    double nearest = 0;
    for (size_t i = 0; i < ring.size(); ++i) {
        const Segment edge = edgeOf(ring, i);
        if (det(edge.from, edge.to, point) < 0)
            nearest = nearest > 0 ? std::min(nearest, distance(edge, point)) : distance(edge, point);
    }
    return nearest;
}

} // namespace kerf::partitioning
