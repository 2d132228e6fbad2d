#include <kerf/geometry/detail/joining.h>
#include <kerf/geometry/detail/measure.h>
#include <kerf/geometry/detail/subdivision.h>

namespace kerf {

ChordGraph::ChordGraph(const Polygon& polygon)
{
    forEachRing(polygon, [&](const Ring& ring) { points.insert(points.end(), ring.begin(), ring.end()); });
    vertexCount = static_cast<int>(points.size());
    border.reserve(points.size() + 8);
    if (polygon.holes.empty()) {
        for (int i = 0; i < vertexCount; ++i)
            border.emplace_back(i, i + 1 < vertexCount ? i + 1 : 0);
        return;
    }

    std::vector<std::pair<Vec2, int>> byPlace;
    byPlace.reserve(points.size());
    for (int i = 0; i < vertexCount; ++i)
        byPlace.emplace_back(points[i], i);
    std::ranges::sort(byPlace);
    const auto firstAt = [&](Vec2 point) { return std::ranges::lower_bound(byPlace, std::pair(point, 0))->second; };
    for (const Segment& edge : edgesOf(withTouchesJoined(polygon)))
        border.emplace_back(firstAt(edge.from), firstAt(edge.to));
}

int ChordGraph::add(Vec2 point)
{
    points.push_back(point);
    return static_cast<int>(points.size()) - 1;
}

Ring ChordGraph::ring(const std::vector<int>& indices) const
{
    Ring result;
    result.reserve(indices.size());
    for (const int index : indices)
        result.push_back(points[index]);
    return result;
}

} // namespace kerf
