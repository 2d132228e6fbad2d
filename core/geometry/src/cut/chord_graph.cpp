#include <kerf/geometry/joining.h>
#include <kerf/geometry/measure.h>
#include <kerf/geometry/subdivision.h>

namespace kerf {

ChordGraph::ChordGraph(const Polygon& polygon)
{
    constexpr size_t roomForCutPoints = 16;
    points.reserve(kerf::vertexCount(polygon) + roomForCutPoints);
    forEachRing(polygon, [&](const Ring& ring) { points.insert(points.end(), ring.begin(), ring.end()); });
    vertexCount = static_cast<int>(points.size());
    border.reserve(points.capacity());
    if (ringsAreClearlyApart(polygon)) {
        forEachRing(polygon, [&](const Ring& ring) {
            const int first = static_cast<int>(border.size());
            const int end = first + static_cast<int>(ring.size());
            for (int i = first; i < end; ++i)
                border.emplace_back(i, i + 1 < end ? i + 1 : first);
        });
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
    Ring result(indices.size());
    std::ranges::transform(indices, result.begin(), [&](int index) { return points[index]; });
    return result;
}

} // namespace kerf
