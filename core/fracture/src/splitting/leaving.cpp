#include "splitting/leaving.h"

#include "model/clusters.h"

namespace kerf::fracture {
namespace {

// What has become of one former cluster: a piece of each of its parts.
using Parts = std::map<int, int>;

// The cluster that stays if none is held: the largest that was not knocked out. -1 if there is none.
int largestPart(const Graph& graph, const Parts& parts)
{
    int largest = -1;
    for (const auto& [cluster, piece] : parts) {
        if (!graph.pieces[piece].isFreed &&
            (largest < 0 || graph.clusters[cluster].area > graph.clusters[largest].area))
            largest = cluster;
    }
    return largest;
}

void attachCircles(Body& body, std::vector<Group>& groups)
{
    for (const int circle : body.circles) {
        const int piece = body.graph->nearestPiece(body.graph->circles[circle].shape.center, body.key, unlimited);
        const auto holdsPiece = [&](const Group& group) { return std::ranges::binary_search(group.pieces, piece); };
        if (const auto group = std::ranges::find_if(groups, holdsPiece); group != groups.end())
            group->circles.push_back(circle);
    }
}

} // namespace

Leaving findLeaving(Body& body, const Alteration& alteration)
{
    Graph& graph = *body.graph;
    std::vector<int> seeds = alteration.seeds;
    std::erase_if(seeds, [&](int piece) { return graph.owners[piece] != body.key; });
    splitClusters(graph, seeds);
    std::map<int, Parts> byOrigin;
    for (const int piece : seeds)
        byOrigin[graph.clusters[graph.pieces[piece].cluster].origin].try_emplace(graph.pieces[piece].cluster, piece);

    Leaving leaving;
    for (const auto& [origin, parts] : byOrigin) {
        const bool goesByHold = body.isFixed() && !alteration.keepsType && graph.clusters[parts.begin()->first].wasHeld;
        const int largest = largestPart(graph, parts);
        for (const auto& [cluster, piece] : parts) {
            if (goesByHold ? graph.clusters[cluster].heldPieces == 0 : cluster != largest)
                leaving.groups.push_back({.pieces = clusterOf(graph, piece), .falls = !alteration.keepsType});
        }
    }
    settleClusters(graph, seeds);
    std::ranges::sort(leaving.groups, {}, [](const Group& group) { return group.pieces.front(); });
    attachCircles(body, leaving.groups);
    leaving.restFalls = body.isFixed() && body.fallsWhole && !alteration.keepsType && !leaving.groups.empty();
    return leaving;
}

} // namespace kerf::fracture
