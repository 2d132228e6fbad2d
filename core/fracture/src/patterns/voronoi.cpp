#include "patterns/voronoi.h"

#include "patterns/catalog.h"
#include "patterns/cells.h"

#include <span>

// Sites that are picked at random clump. So several points are picked for each piece and dealt into equal clusters of
// neighbors, and the middle of each cluster is a site. That is even on any shape and follows any density.

namespace kerf {
namespace {

// Larger clusters give more even cells, and cost more points to pick and sort.
constexpr size_t clusterSize = 6;

std::vector<Vec2> scatter(const PatternInput& input, size_t count, Random& random)
{
    const Sampler sampler(input.shape);
    const Vec2 focus = input.focus ? input.nearestSolid(*input.focus) : Vec2();
    // Within this distance of the blow the pieces get no smaller. It grows where they would become slivers.
    const double core = length(input.box.size()) * std::max(0.04, 0.5 * thinnestPiece / input.spacing());
    std::vector<Vec2> points;
    points.reserve(count);
    while (points.size() < count && !work::exhausted()) {
        const Vec2 point = sampler.pick(random);
        if (!input.focus || random.chance(0.005 + core * core / (core * core + dot(point - focus, point - focus))))
            points.push_back(point);
    }
    return points;
}

void addSites(std::span<Vec2> points, const PatternInput& input, std::vector<Vec2>& sites)
{
    if (points.size() == clusterSize) {
        // Sorted, since libraries leave a cluster in different orders and a sum depends on that.
        std::ranges::sort(points);
        Vec2 middle;
        for (const Vec2 point : points)
            middle += point / clusterSize;
        sites.push_back(input.border.contains(middle) ? middle : points[clusterSize / 2]);
        return;
    }
    // Dividing only along x and y would line the sites up in rows.
    Box box;
    Box diagonal;
    for (const Vec2 point : points) {
        box.add(point);
        diagonal.add(Vec2{point.x + point.y, point.y - point.x} * 0.7);
    }
    const std::pair<double, Vec2> widest = std::max<std::pair<double, Vec2>>(
        {{box.size().x, {1, 0}}, {box.size().y, {0, 1}}, {diagonal.size().x, {1, 1}}, {diagonal.size().y, {-1, 1}}});
    const size_t half = points.size() / clusterSize / 2 * clusterSize;
    std::nth_element(points.begin(), points.begin() + half, points.end(), [&](Vec2 a, Vec2 b) {
        return std::pair(dot(a, widest.second), a) < std::pair(dot(b, widest.second), b);
    });
    addSites(points.first(half), input, sites);
    addSites(points.subspan(half), input, sites);
}

} // namespace

std::vector<Segment> voronoiCracks(const PatternInput& input)
{
    Random random(input.seed);
    const auto count = static_cast<size_t>(std::max(2.0, std::round(input.pieces)));
    std::vector<Vec2> points = scatter(input, count * clusterSize, random);
    if (work::exhausted())
        return {};
    std::vector<Vec2> sites;
    addSites(points, input, sites);
    return cellWalls(std::move(sites), input.box.grown(thinnestPiece));
}

Pattern voronoiPattern()
{
    return {.name = "voronoi",
            .title = Message::tr("Voronoi"),
            .summary = Message::tr("Stone: even chunks, or smaller ones around an impact point"),
            .cracks = voronoiCracks,
            .usesFocus = true,
            .isExact = true};
}

} // namespace kerf
