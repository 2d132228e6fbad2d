#include <kerf/geometry/box_tree.h>
#include <kerf/geometry/joining.h>

namespace kerf {
namespace {

// Above the rounding of the largest coordinate allowed, and far below anything that was drawn on purpose.
constexpr double touchTolerance = 1e-10;

struct Vertices {
    std::vector<Vec2> points;
    std::vector<const Ring*> rings;

    explicit Vertices(const std::vector<Ring*>& from)
    {
        for (const Ring* ring : from) {
            points.insert(points.end(), ring->begin(), ring->end());
            rings.resize(points.size(), ring);
        }
    }
};

// Each vertex moves to a near one of an earlier ring. It must be the nearest, or a vertex would leave its own twin
// where a ring has two within the tolerance.
void mergeNearVertices(const std::vector<Ring*>& rings, Vertices& vertices, const BoxTree& tree, double tolerance)
{
    int index = 0;
    for (Ring* ring : rings) {
        for (Vec2& point : *ring) {
            std::pair nearest{tolerance, index};
            tree.search(Box{point, point}.grown(tolerance), [&](int other) {
                if (other < index && vertices.rings[other] != ring)
                    nearest = std::min(nearest, {distance(vertices.points[other], point), other});
            });
            point = vertices.points[index++] = vertices.points[nearest.second];
        }
        ring->erase(std::unique(ring->begin(), ring->end()), ring->end());
        if (ring->size() > 1 && ring->front() == ring->back())
            ring->pop_back();
    }
}

void weld(const std::vector<Ring*>& rings, double tolerance)
{
    Vertices vertices(rings);
    const BoxTree tree(vertices.points);
    mergeNearVertices(rings, vertices, tree, tolerance);

    std::vector<std::pair<double, Vec2>> onEdge;
    for (Ring* ring : rings) {
        Ring joined;
        for (const Segment& edge : edgesOf({*ring})) {
            onEdge.clear();
            tree.searchAlong(edge, 2 * tolerance, [&](int index) {
                const Vec2 point = vertices.points[index];
                if (vertices.rings[index] != ring && distance(edge, point) <= tolerance &&
                    distance(point, edge.from) > tolerance && distance(point, edge.to) > tolerance)
                    onEdge.emplace_back(nearestShare(edge, point), point);
            });
            std::ranges::sort(onEdge);
            joined.push_back(edge.from);
            for (const auto& [share, point] : onEdge) {
                if (point != joined.back())
                    joined.push_back(point);
            }
        }
        *ring = std::move(joined);
    }
}

// Whether an edge of `ring` comes near an edge of `hole`, or the budget of comparisons runs out.
bool mayTouch(const Ring& ring, const Ring& hole, const Box& holeBox, std::ptrdiff_t& budget)
{
    constexpr double margin = 2 * touchTolerance;
    const Box reach = holeBox.grown(margin);
    budget -= std::ssize(ring);
    for (size_t i = 0, before = ring.size() - 1; i < ring.size() && budget > 0; before = i++) {
        const Segment edge{ring[before], ring[i]};
        if (!reach.overlaps(bounds(edge)))
            continue;
        budget -= std::ssize(hole);
        const Box edgeBox = bounds(edge).grown(margin);
        for (size_t j = 0, last = hole.size() - 1; j < hole.size(); last = j++) {
            const Segment other{hole[last], hole[j]};
            if (edgeBox.overlaps(bounds(other)) &&
                (distance(edge, other.to) <= margin || distance(other, edge.to) <= margin))
                return true;
        }
    }
    return budget <= 0;
}

} // namespace

bool ringsAreClearlyApart(const Polygon& polygon)
{
    // Past this, the search tree of `weld` is quicker.
    auto budget = static_cast<std::ptrdiff_t>(50 * vertexCount(polygon));
    std::vector<Box> boxes;
    boxes.reserve(polygon.holes.size());
    for (const Ring& hole : polygon.holes) {
        const Box box = bounds(hole);
        budget -= std::ssize(boxes);
        if (mayTouch(polygon.outline, hole, box, budget))
            return false;
        for (size_t i = 0; i < boxes.size(); ++i) {
            if (boxes[i].overlaps(box) && mayTouch(polygon.holes[i], hole, box, budget))
                return false;
        }
        boxes.push_back(box.grown(2 * touchTolerance));
    }
    return true;
}

std::vector<Polygon> welded(std::vector<Polygon> polygons, double tolerance)
{
    std::vector<Ring*> rings;
    for (Polygon& polygon : polygons)
        forEachRing(polygon, [&](Ring& ring) { rings.push_back(&ring); });
    weld(rings, tolerance);
    return polygons;
}

Polygon withTouchesJoined(Polygon polygon)
{
    if (polygon.holes.empty())
        return polygon;
    std::vector<Ring*> rings;
    forEachRing(polygon, [&](Ring& ring) { rings.push_back(&ring); });
    weld(rings, touchTolerance);
    return polygon;
}

} // namespace kerf
