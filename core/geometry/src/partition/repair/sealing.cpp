#include "partition/repair/sealing.h"

#include "partition/convex.h"
#include "partition/tolerance.h"

#include <kerf/geometry/box_tree.h>

namespace kerf::partitioning {
namespace {

// In meters: a vertex within `reach` of another fixture's edge moves `overlap` inside it.
struct Seal {
    double reach = 0;
    double overlap = 0;
};

// Closing wider cracks would bend the fixtures. The overlap is well above rounding, and too little to count as area.
constexpr Seal cracks{4 * epsilon, 1e-7};
// A vertex and an edge that moved alike touch again. Another overlap keeps the vertex off the edge that they both left.
constexpr Seal newContacts{1e-12, 4e-8};
constexpr double samePoint = 1e-9;

// Depends only on where the vertex is, so fixtures that share it go on sharing it.
Vec2 sealed(Vec2 vertex, const std::vector<Segment>& edges, const BoxTree& tree, Seal kind)
{
    Vec2 result = vertex;
    std::vector<size_t> hosts;
    tree.search(Box{vertex, vertex}.grown(kind.reach), [&](size_t index) {
        const Segment& edge = edges[index];
        if (edge.from == vertex || edge.to == vertex || distance(edge, vertex) > kind.reach)
            return;
        if (distance(edge.from, vertex) < samePoint)
            result = std::min(result, edge.from);
        else if (distance(edge.to, vertex) >= samePoint && orientation(edge.from, edge.to, vertex) != 0)
            hosts.push_back(index);
    });
    std::ranges::sort(hosts);
    for (const size_t host : hosts) {
        const Vec2 inward = leftNormal(unit(edges[host].to - edges[host].from));
        result += inward * std::max(0.0, kind.overlap - dot(inward, result - edges[host].from));
    }
    return result;
}

// Returns how far a vertex moved at most.
double sealOnce(std::vector<Ring>& fixtures, const FixtureRule& rule, Seal kind)
{
    std::vector<Segment> edges;
    for (const Ring& fixture : fixtures)
        appendEdges(fixture, edges);
    const BoxTree tree(edges);
    double farthest = 0;
    Ring moved;
    for (Ring& fixture : fixtures) {
        moved.clear();
        for (const Vec2 vertex : fixture)
            moved.push_back(sealed(vertex, edges, tree, kind));
        if (moved == fixture || !keepsRule(moved, rule))
            continue;
        for (size_t i = 0; i < moved.size(); ++i)
            farthest = std::max(farthest, distance(moved[i], fixture[i]));
        fixture = moved;
    }
    return farthest;
}

} // namespace

void seal(std::vector<Ring>& fixtures, const FixtureRule& rule)
{
    // An edge that moves may leave a vertex on it behind.
    constexpr int maxPasses = 4;
    for (int pass = 0; pass < maxPasses && fixtures.size() > 1; ++pass) {
        const double farthest = sealOnce(fixtures, rule, cracks);
        if (farthest >= epsilon / 2)
            continue;
        if (farthest > 0)
            sealOnce(fixtures, rule, newContacts);
        break;
    }
}

} // namespace kerf::partitioning
