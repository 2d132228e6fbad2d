#include "model/borders.h"

#include <kerf/geometry/box_tree.h>

#include <optional>

namespace kerf::fracture {
namespace {

std::vector<Segment> edgesIn(const Polygon& polygon, const Box& region)
{
    std::vector<Segment> edges;
    forEachEdge(polygon, [&](const Segment& edge) {
        if (region.overlaps(bounds(edge)))
            edges.push_back(edge);
    });
    return edges;
}

// Calls `visit` with each pair of edges, one from each polygon, that may come within `gap`.
template <class Visit>
void forNearEdges(const Polygon& a, const Polygon& b, double gap, Visit visit)
{
    constexpr size_t pairsWorthATree = 2000;
    const std::vector<Segment> ofA = edgesIn(a, bounds(b.outline).grown(gap));
    const std::vector<Segment> ofB = ofA.empty() ? ofA : edgesIn(b, bounds(a.outline).grown(gap));
    work::spend(4 * (vertexCount(a) + vertexCount(b)));
    if (ofA.size() > pairsWorthATree / std::max<size_t>(ofB.size(), 1) && !ofB.empty()) {
        const BoxTree tree(ofB);
        for (const Segment& edge : ofA)
            tree.searchAlong(edge, gap, [&](int other) { visit(edge, ofB[other]); });
        return;
    }
    for (const Segment& edge : ofA) {
        const Box reach = bounds(edge).grown(gap);
        for (const Segment& other : ofB) {
            if (reach.overlaps(bounds(other)))
                visit(edge, other);
        }
    }
}

std::optional<Segment> sharedStretch(const Segment& edge, const Segment& other)
{
    if (dot(edge.to - edge.from, other.to - other.from) >= 0)
        return std::nullopt;
    const Segment stretch{nearestPoint(edge, other.to), nearestPoint(edge, other.from)};
    const bool isShared = distance(stretch.from, stretch.to) > 4 * borderTolerance &&
                          distance(other, stretch.from) <= borderTolerance &&
                          distance(other, stretch.to) <= borderTolerance;
    return isShared ? std::optional(stretch) : std::nullopt;
}

} // namespace

std::vector<Segment> borderBetween(const Polygon& a, const Polygon& b)
{
    std::vector<Segment> border;
    forNearEdges(a, b, borderTolerance, [&](const Segment& edge, const Segment& other) {
        if (const std::optional<Segment> stretch = sharedStretch(edge, other))
            border.push_back(*stretch);
    });
    return border;
}

bool areWithin(const Polygon& a, const Polygon& b, double gap)
{
    if (!bounds(a.outline).grown(gap).overlaps(bounds(b.outline)))
        return false;
    bool isNear = contains(a, b.outline.front()) || contains(b, a.outline.front());
    forNearEdges(a, b, gap, [&](const Segment& edge, const Segment& other) {
        isNear = isNear || distance(edge, other.from) <= gap || distance(other, edge.from) <= gap ||
                 crossProperly(edge, other);
    });
    return isNear;
}

double lengthOf(const std::vector<Segment>& border)
{
    double total = 0;
    for (const Segment& stretch : border)
        total += distance(stretch.from, stretch.to);
    return total;
}

Segment chordOf(const std::vector<Segment>& border)
{
    const auto farthestFrom = [&](Vec2 point) {
        Vec2 farthest = point;
        for (const Segment& stretch : border) {
            for (const Vec2 end : {stretch.from, stretch.to}) {
                if (distance(point, end) > distance(point, farthest))
                    farthest = end;
            }
        }
        return farthest;
    };
    const Vec2 end = farthestFrom(border.front().from);
    const Vec2 start = farthestFrom(end);
    Vec2 run;
    for (const Segment& stretch : border)
        run += stretch.to - stretch.from;
    return dot(end - start, run) >= 0 ? Segment{start, end} : Segment{end, start};
}

Vec2 nearestPoint(const std::vector<Segment>& border, Vec2 point)
{
    Vec2 nearest = border.front().from;
    for (const Segment& stretch : border) {
        if (const Vec2 next = nearestPoint(stretch, point); distance(next, point) < distance(nearest, point))
            nearest = next;
    }
    return nearest;
}

Vec2 nearestPoint(const Polygon& polygon, Vec2 point)
{
    if (contains(polygon, point))
        return point;
    Vec2 nearest = polygon.outline.front();
    forEachEdge(polygon, [&](const Segment& edge) {
        if (const Vec2 next = nearestPoint(edge, point); distance(next, point) < distance(nearest, point))
            nearest = next;
    });
    return nearest;
}

bool liesOn(const std::vector<Segment>& border, Vec2 point)
{
    return std::ranges::any_of(border,
                               [&](const Segment& stretch) { return distance(stretch, point) <= 2 * borderTolerance; });
}

} // namespace kerf::fracture
