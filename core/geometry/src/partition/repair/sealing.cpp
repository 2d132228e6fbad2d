#include "partition/repair/sealing.h"

#include "partition/convex.h"
#include "partition/tolerance.h"

#include <kerf/geometry/box_tree.h>

namespace kerf::partitioning {
namespace {

// In meters. Wider cracks are left open, since closing them would bend the fixtures.
constexpr double widestCrack = 4 * epsilon;
// In meters: well above the rounding of doubles, and too little to count as doubled area.
constexpr double overlap = 1e-7;
constexpr double samePoint = 1e-9;

// Depends only on where the vertex is, so fixtures that share it go on sharing it.
Vec2 sealed(Vec2 vertex, const std::vector<Segment>& edges, const BoxTree& tree)
{
    Vec2 result = vertex;
    std::vector<size_t> hosts;
    tree.search(Box{vertex, vertex}.grown(widestCrack), [&](size_t index) {
        const Segment& edge = edges[index];
        if (edge.from == vertex || edge.to == vertex || distance(edge, vertex) > widestCrack)
            return;
        if (distance(edge.from, vertex) < samePoint)
            result = std::min(result, edge.from);
        else if (distance(edge.to, vertex) >= samePoint && orientation(edge.from, edge.to, vertex) != 0)
            hosts.push_back(index);
    });
    std::ranges::sort(hosts);
    for (const size_t host : hosts) {
        const Vec2 inward = leftNormal(unit(edges[host].to - edges[host].from));
        result += inward * std::max(0.0, overlap - dot(inward, result - edges[host].from));
    }
    return result;
}

// Returns how far a vertex moved at most.
double sealOnce(std::vector<Ring>& fixtures, const FixtureRule& rule)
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
            moved.push_back(sealed(vertex, edges, tree));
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
        if (sealOnce(fixtures, rule) < epsilon / 2)
            break;
    }
}

} // namespace kerf::partitioning
