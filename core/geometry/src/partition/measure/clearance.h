#pragma once

#include <kerf/geometry/box_tree.h>

#include <functional>
#include <optional>

namespace kerf::partitioning {

/// Searches convex regions for points that are far from all of a set of edges, which must outlive it.
class Clearance {
public:
    using Filter = std::function<bool(Vec2)>;

    Clearance(const std::vector<Segment>& edges, const BoxTree& tree) : m_edges(edges), m_tree(tree) {}

    /// A point of the region that is more than `limit` from every edge; one that is under 1% further may be overlooked.
    /// A filter rules out points by the side of the edges that they lie on.
    std::optional<Vec2> pointBeyond(const Ring& region, double limit, const Filter& counts = {});

private:
    bool isAllNear(const Ring& region, size_t edge, double limit) const;
    std::vector<Ring> undecidedParts(const Ring& region, Vec2 center, std::optional<size_t> edge, double limit) const;

    const std::vector<Segment>& m_edges;
    const BoxTree& m_tree;
    size_t m_lastNearest = 0;
};

} // namespace kerf::partitioning
