#include "partition/measure/clearance.h"

#include "partition/convex.h"
#include "partition/tolerance.h"

namespace kerf::partitioning {

// The distance to one edge is convex, so the vertices speak for the whole region.
bool Clearance::isAllNear(const Ring& region, size_t edge, double limit) const
{
    return edge < m_edges.size() &&
           std::ranges::all_of(region, [&](Vec2 point) { return distance(m_edges[edge], point) <= limit; });
}

// What the band along the nearest edge leaves of the region, or else the region's halves.
std::vector<Ring> Clearance::undecidedParts(const Ring& region, Vec2 center, std::optional<size_t> edge,
                                            double limit) const
{
    if (edge) {
        const auto [from, to] = m_edges[*edge];
        if (const double share = nearestShare({from, to}, center);
            share > 0 && share < 1 && distance(from, to) > limit) {
            const Vec2 along = unit(to - from) * (limit / 16);
            const Vec2 aside = leftNormal(unit(to - from)) * (limit * 1.001);
            return difference(region,
                              {from - along - aside, to + along - aside, to + along + aside, from - along + aside});
        }
    }
    const Box box = bounds(region);
    const Vec2 across = box.center() + (box.size().x > box.size().y ? Vec2{0, 1} : Vec2{1, 0});
    return {leftPart(region, {box.center(), across}), leftPart(region, {across, box.center()})};
}

std::optional<Vec2> Clearance::pointBeyond(const Ring& region, double limit, const Filter& counts)
{
    if (region.empty() || isAllNear(region, m_lastNearest, limit))
        return std::nullopt;
    work::spend(150);
    const Vec2 center = vertexMean(region);
    std::optional<size_t> nearest;
    double nearestDistance = limit;
    m_tree.search(Box{center, center}.grown(limit), [&](size_t edge) {
        if (const double gap = distance(m_edges[edge], center); gap <= nearestDistance) {
            nearest = edge;
            nearestDistance = gap;
        }
    });
    if (!nearest && (!counts || counts(center)))
        return center;

    const Box box = bounds(region);
    const double size = length(box.size());
    if (size < limit / 100 || (!nearest && size < 2 * limit))
        return std::nullopt;
    if (nearest) {
        m_lastNearest = *nearest;
        if (isAllNear(region, *nearest, limit))
            return std::nullopt;
    } else {
        bool meetsEdge = false;
        m_tree.searchAround(region, epsilon, [&](size_t edge) {
            const auto side = [&](Vec2 point) { return det(m_edges[edge].from, m_edges[edge].to, point) > 0; };
            meetsEdge = meetsEdge || (std::ranges::any_of(region, side) && !std::ranges::all_of(region, side));
        });
        if (!meetsEdge)
            return std::nullopt;
    }
    for (const Ring& part : undecidedParts(region, center, nearest, limit)) {
        if (const std::optional<Vec2> found = pointBeyond(part, limit, counts))
            return found;
    }
    return std::nullopt;
}

} // namespace kerf::partitioning
