#include "partition/triangulate/delaunay.h"
#include "partition/triangulate/noding.h"

#include <kerf/base/work.h>
#include <kerf/geometry/measure.h>

#include <optional>

namespace kerf {
namespace {

// Products of smaller numbers underflow, and then `orientation` is no longer exact.
double flushed(double coordinate)
{
    return std::abs(coordinate) < 1e-100 ? 0 : coordinate;
}

std::optional<Triangulation> triangulateUnlessCrossing(const Polygon& polygon)
{
    std::vector<Vec2> points;
    forEachRing(polygon, [&](const Ring& ring) {
        for (const Vec2 point : ring)
            points.push_back({flushed(point.x), flushed(point.y)});
    });
    partitioning::DelaunayMesh mesh(points);
    bool isClear = true;
    int first = 0;
    forEachRing(polygon, [&](const Ring& ring) {
        const int count = static_cast<int>(ring.size());
        for (int i = 0; i < count && isClear; ++i)
            isClear = mesh.addBorder(first + i, first + (i + 1) % count);
        first += count;
    });
    return isClear ? std::optional(mesh.solid()) : std::nullopt;
}

} // namespace

Triangulation triangulate(const Polygon& polygon)
{
    if (!isInRange(polygon))
        return {};
    std::optional<Triangulation> result;
    const auto untangle = [&] {
        result = triangulateUnlessCrossing(polygon);
        for (const double weld : {1e-9, 1e-7, 1e-5}) {
            if (!result && !work::exhausted())
                result = triangulateUnlessCrossing(partitioning::noded(polygon, weld));
        }
    };
    if (!work::finishesWithin(work::limit, untangle))
        return {};
    return std::move(result).value_or(Triangulation{});
}

} // namespace kerf
