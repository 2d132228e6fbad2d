#include <kerf/geometry/cut.h>
#include <kerf/geometry/detail/box_tree.h>
#include <kerf/geometry/detail/contact.h>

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

} // namespace

std::vector<SharedBorder> sharedBorders(const std::vector<const Polygon*>& polygons)
{
    std::vector<Segment> edges;
    std::vector<int> owners;
    for (size_t i = 0; i < polygons.size(); ++i) {
        const std::vector<Segment> own = edgesOf(*polygons[i]);
        edges.insert(edges.end(), own.begin(), own.end());
        owners.resize(edges.size(), static_cast<int>(i));
    }
    const BoxTree tree(edges);
    std::vector<SharedBorder> stretches;
    for (size_t edge = 0; edge < edges.size(); ++edge) {
        tree.searchAlong(edges[edge], tolerance, [&](int other) {
            if (owners[other] <= owners[edge])
                return;
            if (const auto stretch = commonStretch(edges[edge], edges[other])) {
                stretches.push_back({owners[edge], owners[other], distance(stretch->from, stretch->to),
                                     lerp(stretch->from, stretch->to, 0.5)});
            }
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
