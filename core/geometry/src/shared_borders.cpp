#include <kerf/geometry/box_tree.h>
#include <kerf/geometry/buckets.h>
#include <kerf/geometry/contact.h>
#include <kerf/geometry/cut.h>

#include <bit>
#include <optional>
#include <tuple>

namespace kerf {
namespace {

// Each of two cuts may have passed through a vertex that lay beside it.
constexpr double tolerance = 2 * onCutTolerance;

// Neighbors run along their common border in opposite directions.
std::optional<Segment> commonStretch(const Segment& edge, const Segment& other)
{
    const Vec2 along = edge.to - edge.from;
    if (dot(along, other.to - other.from) >= 0)
        return std::nullopt;
    const Segment stretch{nearestPoint(edge, other.to), nearestPoint(edge, other.from)};
    if (distance(stretch.from, stretch.to) <= tolerance || distance(other, stretch.from) > tolerance ||
        distance(other, stretch.to) > tolerance)
        return std::nullopt;
    return stretch;
}

struct OwnedEdges {
    std::vector<Segment> segments;
    std::vector<int> owners;
};

SharedBorder borderAlong(const Segment& stretch, int a, int b)
{
    return {a, b, distance(stretch.from, stretch.to), lerp(stretch.from, stretch.to, 0.5)};
}

// Most neighbors have the very same edge, which a table finds far sooner than a search. Returns the other edges.
OwnedEdges pairTwins(const OwnedEdges& edges, std::vector<SharedBorder>& stretches)
{
    const auto bitsOf = [](double value) { return std::bit_cast<std::uint64_t>(value); };
    const int count = static_cast<int>(edges.segments.size());
    Buckets waiting(count);
    std::vector<bool> isPaired(count);
    for (int edge = 0; edge < count; ++edge) {
        const Segment& segment = edges.segments[edge];
        const Vec2 key = segment.from + segment.to;
        waiting.search(bitsOf(key.x), bitsOf(key.y), [&](int twin) {
            if (edges.segments[twin] != Segment{segment.to, segment.from} || edges.owners[twin] == edges.owners[edge])
                return;
            isPaired[edge] = isPaired[twin] = true;
            if (distance(segment.from, segment.to) > tolerance)
                stretches.push_back(borderAlong(edges.segments[twin], edges.owners[twin], edges.owners[edge]));
        });
        waiting.add(bitsOf(key.x), bitsOf(key.y), edge);
    }
    OwnedEdges rest;
    for (int edge = 0; edge < count; ++edge) {
        if (!isPaired[edge]) {
            rest.segments.push_back(edges.segments[edge]);
            rest.owners.push_back(edges.owners[edge]);
        }
    }
    return rest;
}

} // namespace

std::vector<SharedBorder> sharedBorders(const std::vector<const Polygon*>& polygons)
{
    OwnedEdges edges;
    for (size_t i = 0; i < polygons.size(); ++i) {
        const std::vector<Segment> own = edgesOf(*polygons[i]);
        edges.segments.insert(edges.segments.end(), own.begin(), own.end());
        edges.owners.resize(edges.segments.size(), static_cast<int>(i));
    }
    std::vector<SharedBorder> stretches;
    edges = pairTwins(edges, stretches);
    const BoxTree tree(edges.segments);
    for (size_t edge = 0; edge < edges.segments.size(); ++edge) {
        tree.searchAlong(edges.segments[edge], tolerance, [&](int other) {
            if (edges.owners[other] <= edges.owners[edge])
                return;
            if (const auto stretch = commonStretch(edges.segments[edge], edges.segments[other]))
                stretches.push_back(borderAlong(*stretch, edges.owners[edge], edges.owners[other]));
        });
    }

    std::ranges::sort(stretches, {}, [](const SharedBorder& s) { return std::tuple(s.a, s.b, -s.length, s.middle); });
    std::vector<SharedBorder> borders;
    for (const SharedBorder& stretch : stretches) {
        if (!borders.empty() && borders.back().a == stretch.a && borders.back().b == stretch.b)
            borders.back().length += stretch.length;
        else
            borders.push_back(stretch);
    }
    return borders;
}

} // namespace kerf
