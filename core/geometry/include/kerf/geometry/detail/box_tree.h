#pragma once

#include <kerf/geometry/detail/measure.h>

#include <vector>

namespace kerf {

/// A fixed set of boxes that can be searched by overlap.
class BoxTree {
public:
    explicit BoxTree(const std::vector<Box>& boxes);
    explicit BoxTree(const std::vector<Segment>& segments);

    /// Calls `visit` with the index of each box that overlaps `region`.
    template <class Visit>
    void search(const Box& region, Visit visit) const
    {
        searchWhere([&](const Box& box) { return box.overlaps(region); }, visit);
    }

    /// Calls `visit` with the index of each box that may come within `margin` of the segment.
    template <class Visit>
    void searchAlong(const Segment& segment, double margin, Visit visit) const
    {
        const Box region = bounds(segment).grown(margin);
        const Vec2 along = segment.to - segment.from;
        const auto isNear = [&](const Box& box) {
            if (!box.overlaps(region))
                return false;
            const Vec2 half = box.size() / 2 + Vec2{margin, margin};
            return std::abs(cross(along, box.center() - segment.from)) <=
                   std::abs(along.x) * half.y + std::abs(along.y) * half.x;
        };
        searchWhere(isNear, visit);
    }

private:
    struct Item {
        Box box;
        int index = 0;
    };
    // In depth-first order: a node's children follow it, and `after` skips them.
    struct Node {
        Box box;
        int firstItem = 0;
        int itemCount = 0;
        int after = 0;
    };

    void build(int first, int count);

    template <class Accepts, class Visit>
    void searchWhere(Accepts accepts, Visit& visit) const
    {
        for (size_t at = 0; at < m_nodes.size();) {
            const Node& node = m_nodes[at];
            if (!accepts(node.box)) {
                at = node.after;
                continue;
            }
            for (int i = node.firstItem; i < node.firstItem + node.itemCount; ++i) {
                if (accepts(m_items[i].box))
                    visit(m_items[i].index);
            }
            ++at;
        }
    }

    std::vector<Item> m_items;
    std::vector<Node> m_nodes;
};

/// A polygon's edges, indexed for many queries.
class EdgeIndex {
public:
    explicit EdgeIndex(const Polygon& polygon) : m_edges(edgesOf(polygon)), m_tree(m_edges) {}

    const std::vector<Segment>& edges() const { return m_edges; }
    const BoxTree& tree() const { return m_tree; }
    bool contains(Vec2 point) const;
    bool isNearBorder(Vec2 point, double margin) const;

private:
    std::vector<Segment> m_edges;
    BoxTree m_tree;
};

} // namespace kerf
