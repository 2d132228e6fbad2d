#include "partition/triangulate/noding.h"

#include "partition/convex.h"

#include <kerf/geometry/box_tree.h>

#include <tuple>

namespace kerf::partitioning {
namespace {

struct Node {
    size_t edge = 0;
    double share = 0;
    Vec2 at;
};

struct Contacts {
    std::vector<Vec2> starts; ///< Of each edge, after welding.
    std::vector<Node> nodes;
    bool hasWelded = false;
};

bool crossClearly(const Segment& a, const Segment& b, double weld)
{
    return crossProperly(a, b) &&
           std::min({distance(a, b.from), distance(a, b.to), distance(b, a.from), distance(b, a.to)}) > weld;
}

Contacts findContacts(const std::vector<Segment>& edges, double weld, size_t maxNodes)
{
    const BoxTree tree(edges);
    Contacts contacts;
    for (size_t i = 0; i < edges.size() && contacts.nodes.size() <= maxNodes; ++i) {
        const Segment& edge = edges[i];
        const double margin = weld * distance(edge.from, edge.to);
        Vec2 start = edge.from;
        tree.searchAlong(edge, weld, [&](size_t j) {
            const Segment& other = edges[j];
            const double fromSide = det(edge.from, edge.to, other.from);
            if (std::abs(fromSide) <= margin) {
                if (distance(other.from, edge.from) <= weld)
                    start = std::min(start, other.from);
                else if (distance(other.from, edge.to) > weld && distance(edge, other.from) <= weld)
                    contacts.nodes.push_back({i, nearestShare(edge, other.from), other.from});
            } else if (i < j && fromSide * det(edge.from, edge.to, other.to) < 0 && crossClearly(edge, other, weld)) {
                const Vec2 at = meetingPoint(other, edge);
                contacts.nodes.push_back({i, nearestShare(edge, at), at});
                contacts.nodes.push_back({j, nearestShare(other, at), at});
            }
        });
        contacts.hasWelded = contacts.hasWelded || start != edge.from;
        contacts.starts.push_back(start);
    }
    std::ranges::sort(contacts.nodes, {},
                      [](const Node& node) { return std::tuple(node.edge, node.share, node.at.x, node.at.y); });
    return contacts;
}

void apply(const Contacts& contacts, Polygon& polygon)
{
    size_t edge = 0;
    auto node = contacts.nodes.begin();
    forEachRing(polygon, [&](Ring& ring) {
        const size_t end = edge + ring.size();
        ring.clear();
        for (; edge < end; ++edge) {
            ring.push_back(contacts.starts[edge]);
            for (; node != contacts.nodes.end() && node->edge == edge; ++node)
                ring.push_back(node->at);
        }
        ring.erase(std::unique(ring.begin(), ring.end()), ring.end());
    });
}

} // namespace

Polygon noded(Polygon polygon, double weld)
{
    // A new vertex bends its edges a little, which can make new contacts.
    constexpr int maxRounds = 8;
    const size_t maxNodes = 4 * vertexCount(polygon) + 1000;
    for (int round = 0; round < maxRounds; ++round) {
        const Contacts contacts = findContacts(edgesOf(polygon), weld, maxNodes);
        if (contacts.nodes.size() > maxNodes || (contacts.nodes.empty() && !contacts.hasWelded))
            break;
        apply(contacts, polygon);
    }
    return polygon;
}

} // namespace kerf::partitioning
