#include <kerf/base/error.h>
#include <kerf/cutting/repair.h>
#include <kerf/cutting/tiling.h>
#include <kerf/geometry/box_tree.h>
#include <kerf/geometry/moments.h>
#include <kerf/geometry/network_cut.h>

namespace kerf {
namespace {

// A ring that goes once round a point, and never turns back, cannot cross itself. Most pieces are like that.
bool isStar(const Polygon& piece)
{
    if (!piece.holes.empty() || piece.outline.size() < 3)
        return false;
    const Vec2 center = centroid(piece);
    int turns = 0;
    Vec2 before = piece.outline.back();
    for (const Vec2 at : piece.outline) {
        if (det(center, before, at) <= 0)
            return false;
        turns += before.y < center.y && at.y >= center.y ? 1 : 0;
        before = at;
    }
    return turns == 1;
}

// Without the edges that a neighbor has too, little is left but the rims of the shape and of its gaps.
std::vector<Segment> unpairedEdges(const std::vector<const Polygon*>& pieces)
{
    std::vector<std::pair<Vec2, Vec2>> edges;
    for (const Polygon* piece : pieces) {
        for (const Segment& edge : edgesOf(*piece))
            edges.emplace_back(std::minmax(edge.from, edge.to));
    }
    std::ranges::sort(edges);
    std::vector<Segment> unpaired;
    for (size_t i = 0; i < edges.size(); ++i) {
        if (i + 1 < edges.size() && edges[i] == edges[i + 1])
            ++i;
        else
            unpaired.push_back({edges[i].first, edges[i].second});
    }
    return unpaired;
}

std::vector<Polygon> withoutGaps(const Polygon& shape, const std::vector<const Polygon*>& pieces,
                                 const std::vector<Vec2>& removedAt)
{
    const BoxTree tree(removedAt);
    std::vector<bool> isCovered(removedAt.size());
    for (const Polygon* piece : pieces) {
        tree.search(bounds(piece->outline),
                    [&](int spot) { isCovered[spot] = isCovered[spot] || contains(*piece, removedAt[spot]); });
    }
    std::vector<Polygon> regions = orThrow(cutAlong(shape, unpairedEdges(pieces))).pieces;
    if (regions.empty())
        regions.push_back(shape);
    std::erase_if(regions, [&](const Polygon& region) {
        bool isGap = false;
        tree.search(bounds(region.outline),
                    [&](int spot) { isGap = isGap || (!isCovered[spot] && contains(region, removedAt[spot])); });
        return isGap;
    });
    return regions;
}

bool cover(const std::vector<const Polygon*>& pieces, const std::vector<Polygon>& regions)
{
    if (pieces.empty() || regions.empty())
        return pieces.empty() && regions.empty();
    Box box;
    double rim = 0;
    for (const Polygon& region : regions) {
        box.add(bounds(region.outline));
        rim += perimeter(region);
    }
    Moments wanted{box.center()};
    Moments found = wanted;
    for (const Polygon& region : regions)
        wanted.add(region);
    Box foundBox;
    for (const Polygon* piece : pieces) {
        found.add(*piece);
        foundBox.add(bounds(piece->outline));
    }
    // Room for cuts that passed through a vertex beside them, and for a tool that rounded to six decimals.
    constexpr double shift = 4 * onCutTolerance;
    const double slack = shift * rim;
    const double reach = length(box.size()) / 2;
    const double second = length({found.xx - wanted.xx, found.yy - wanted.yy}) + std::abs(found.xy - wanted.xy);
    return std::abs(found.area - wanted.area) <= slack && distance(found.first, wanted.first) <= slack * reach &&
           second <= slack * reach * reach && distance(foundBox.min, box.min) <= shift &&
           distance(foundBox.max, box.max) <= shift;
}

} // namespace

bool tiles(const std::vector<const Polygon*>& pieces, const Polygon& shape, const std::vector<Vec2>& removedAt)
{
    if (std::ranges::any_of(pieces, [](const Polygon* piece) { return !isStar(*piece) && findFlaw(*piece); }))
        return false;
    return cover(pieces, {shape}) || (!removedAt.empty() && cover(pieces, withoutGaps(shape, pieces, removedAt)));
}

} // namespace kerf
