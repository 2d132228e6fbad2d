#pragma once

#include <kerf/base/work.h>
#include <kerf/geometry/measure.h>

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace kerf {

/// A fixed set of boxes, points, segments or convex rings that can be searched by place. A search finds all that it
/// should, and may find others whose boxes are near, in the same order on every machine. It spends steps of work, and
/// finds nothing once they have run out.
class BoxTree {
public:
    explicit BoxTree(const std::vector<Box>& boxes);
    explicit BoxTree(const std::vector<Vec2>& points);
    explicit BoxTree(const std::vector<Segment>& segments);
    explicit BoxTree(const std::vector<Ring>& rings);

    const Box& box() const { return m_nodes.front().box; }

    /// Calls `visit` with the index of each item that overlaps `region`.
    template <class Visit>
    void search(const Box& region, Visit visit) const
    {
        searchWhere([&](const Box& box) { return box.overlaps(region); },
                    [&](const Band& band) { return !band.misses(region); }, visit);
    }

    /// Calls `visit` with the index of each item that comes within `margin` of the segment.
    template <class Visit>
    void searchAlong(const Segment& segment, double margin, Visit visit) const
    {
        const Box region = bounds(segment).grown(margin);
        const std::array ends{segment.from, segment.to};
        searchWhere([&](const Box& box) { return box.overlaps(region) && lineMeets(segment, box, margin); },
                    [&](const Band& band) { return !band.misses(ends, margin); }, visit);
    }

    /// Calls `visit` with the index of each item that comes within `margin` of the convex ring.
    template <class Visit>
    void searchAround(const Ring& ring, double margin, Visit visit) const
    {
        const Box region = bounds(ring).grown(margin);
        const Band own = m_bands.empty() ? Band() : Band::around(ring, ring, margin);
        searchWhere([&](const Box& box) { return box.overlaps(region) && !own.misses(box); },
                    [&](const Band& band) { return !band.misses(ring, margin); }, visit);
    }

private:
    // The space between two parallel lines. Long, slanting items side by side have much the same box, and only this
    // tells them apart. The default one misses nothing.
    struct Band {
        Vec2 normal;
        double low = 0;
        double high = 0;

        static Band around(std::span<const Vec2> points, std::span<const Vec2> guide, double margin);
        bool misses(const Box& box) const;
        bool misses(std::span<const Vec2> points, double margin) const;
    };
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
        int band = -1;
    };

    void build(int first, int count);
    template <class AddPoints>
    void addBands(AddPoints addPoints);

    template <class AcceptsBox, class AcceptsBand, class Visit>
    void searchWhere(AcceptsBox acceptsBox, AcceptsBand acceptsBand, Visit& visit) const
    {
        constexpr int stepsOfNode = 3;
        constexpr int stepsOfVisit = 4;
        work::Steps steps = 0;
        for (size_t at = 0; at < m_nodes.size() && !work::exhausted();) {
            const Node& node = m_nodes[at];
            steps += stepsOfNode;
            if (!acceptsBox(node.box) || (node.band >= 0 && !acceptsBand(m_bands[node.band]))) {
                at = node.after;
                continue;
            }
            steps += node.itemCount;
            for (int i = node.firstItem; i < node.firstItem + node.itemCount; ++i) {
                if (acceptsBox(m_items[i].box)) {
                    steps += stepsOfVisit;
                    visit(m_items[i].index);
                }
            }
            ++at;
        }
        work::spend(steps);
    }

    std::vector<Item> m_items;
    std::vector<Node> m_nodes;
    std::vector<Band> m_bands;
};

/// A polygon's edges, indexed for many queries.
class EdgeIndex {
public:
    explicit EdgeIndex(const Polygon& polygon) : m_edges(edgesOf(polygon)), m_tree(m_edges) {}

    const std::vector<Segment>& edges() const { return m_edges; }
    const BoxTree& tree() const { return m_tree; }
    /// The rings must be wound the right way.
    bool contains(Vec2 point) const;
    bool isNearBorder(Vec2 point, double margin) const;

private:
    std::optional<bool> containsByNearestEdge(Vec2 point, double reach) const;

    std::vector<Segment> m_edges;
    BoxTree m_tree;
};

} // namespace kerf
