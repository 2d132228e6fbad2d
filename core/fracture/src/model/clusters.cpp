#include "model/clusters.h"

#include <kerf/geometry/disjoint_sets.h>

#include <span>
#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace kerf::fracture {
namespace {

template <class Visit>
void forEachNeighbor(const Graph& graph, int piece, Visit visit)
{
    for (const int bond : graph.pieces[piece].bonds) {
        if (graph.bonds[bond].holds())
            visit(graph.bonds[bond].otherThan(piece));
    }
}

// Searches outward from all the seeds in turn. Searches that meet become one, and one that ends has found a whole
// part. The last that is left need not be finished.
class PartSearch {
public:
    PartSearch(Graph& graph, std::span<const int> seeds) : m_graph(graph), m_joined(seeds.size()), m_open(seeds.size())
    {
        for (const int seed : seeds) {
            m_searchOf[seed] = static_cast<int>(m_searches.size());
            m_turns.push_back(m_searchOf[seed]);
            m_searches.push_back({{seed}, {}});
        }
    }

    bool run()
    {
        bool hasParted = false;
        while (m_open > 1) {
            const int search = m_turns.front();
            m_turns.pop_front();
            if (m_joined.find(search) != search)
                continue;
            if (m_searches[search].frontier.empty()) {
                close(m_searches[search]);
                hasParted = true;
            } else {
                m_turns.push_back(search);
                advance(search);
            }
        }
        return hasParted;
    }

private:
    struct Search {
        std::vector<int> frontier;
        std::vector<int> done;
    };

    // Takes a whole ring of pieces at a time, so that searches around one hole meet soon.
    void advance(int search)
    {
        const std::vector<int> ring = std::exchange(m_searches[search].frontier, {});
        std::ranges::copy(ring, std::back_inserter(m_searches[search].done));
        work::spend(60 * ring.size());
        for (const int piece : ring) {
            forEachNeighbor(m_graph, piece, [&](int neighbor) {
                const int own = m_joined.find(search);
                const auto [entry, isNew] = m_searchOf.try_emplace(neighbor, own);
                if (isNew)
                    m_searches[own].frontier.push_back(neighbor);
                else
                    join(own, m_joined.find(entry->second));
            });
        }
    }

    void join(int a, int b)
    {
        if (a == b)
            return;
        if (m_searches[a].done.size() < m_searches[b].done.size())
            std::swap(a, b);
        std::ranges::copy(m_searches[b].frontier, std::back_inserter(m_searches[a].frontier));
        std::ranges::copy(m_searches[b].done, std::back_inserter(m_searches[a].done));
        m_searches[b] = {};
        m_joined.join(b, a);
        --m_open;
    }

    void close(const Search& search)
    {
        const Cluster former = m_graph.clusters[m_graph.pieces[search.done.front()].cluster];
        const int cluster = m_graph.addCluster();
        m_graph.clusters[cluster] = {.origin = former.origin, .wasHeld = former.wasHeld};
        for (const int piece : search.done)
            m_graph.moveToCluster(piece, cluster);
        --m_open;
    }

    Graph& m_graph;
    DisjointSets m_joined;
    size_t m_open;
    std::vector<Search> m_searches;
    std::deque<int> m_turns;
    std::unordered_map<int, int> m_searchOf;
};

} // namespace

void findClusters(Graph& graph, const std::vector<int>& pieces)
{
    const int firstNew = static_cast<int>(graph.clusters.size());
    for (const int piece : pieces) {
        if (graph.pieces[piece].cluster >= firstNew)
            continue;
        const int cluster = graph.addCluster();
        graph.moveToCluster(piece, cluster);
        for (std::vector<int> frontier{piece}; !frontier.empty();) {
            const int next = frontier.back();
            frontier.pop_back();
            forEachNeighbor(graph, next, [&](int neighbor) {
                if (graph.pieces[neighbor].cluster != cluster) {
                    graph.moveToCluster(neighbor, cluster);
                    frontier.push_back(neighbor);
                }
            });
        }
    }
    settleClusters(graph, pieces);
}

void settleClusters(Graph& graph, const std::vector<int>& pieces)
{
    for (const int piece : pieces) {
        Cluster& cluster = graph.clusters[graph.pieces[piece].cluster];
        cluster.origin = graph.pieces[piece].cluster;
        cluster.wasHeld = cluster.heldPieces > 0;
    }
}

bool splitClusters(Graph& graph, std::vector<int> seeds)
{
    const auto clusterAt = [&](int piece) { return graph.pieces[piece].cluster; };
    std::erase_if(seeds, [&](int piece) { return graph.owners[piece] == BodyKey(); });
    std::ranges::sort(seeds, {}, [&](int piece) { return std::pair(clusterAt(piece), piece); });
    seeds.erase(std::unique(seeds.begin(), seeds.end()), seeds.end());
    bool hasParted = false;
    for (auto first = seeds.begin(); first != seeds.end();) {
        const auto last =
            std::find_if(first, seeds.end(), [&](int piece) { return clusterAt(piece) != clusterAt(*first); });
        hasParted = PartSearch(graph, {&*first, static_cast<size_t>(last - first)}).run() || hasParted;
        first = last;
    }
    return hasParted;
}

std::vector<int> clusterOf(const Graph& graph, int piece)
{
    std::vector<int> members{piece};
    std::unordered_set<int> seen{piece};
    for (size_t next = 0; next < members.size(); ++next) {
        forEachNeighbor(graph, members[next], [&](int neighbor) {
            if (seen.insert(neighbor).second)
                members.push_back(neighbor);
        });
    }
    std::ranges::sort(members);
    return members;
}

} // namespace kerf::fracture
