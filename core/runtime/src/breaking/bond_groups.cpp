#include "breaking/bond_groups.h"

#include <kerf/geometry/disjoint_sets.h>

#include <algorithm>

namespace kerf {
namespace {

// For each piece, whether its former cluster has fallen apart.
std::vector<bool> findParted(const std::vector<int>& clusters, const std::vector<int>& formerClusters)
{
    const size_t formerCount = clusters.empty() ? 0 : *std::ranges::max_element(formerClusters) + 1;
    std::vector<int> seen(formerCount, -1);
    std::vector<bool> hasParted(formerCount);
    for (size_t piece = 0; piece < clusters.size(); ++piece) {
        int& cluster = seen[formerClusters[piece]];
        if (cluster >= 0 && cluster != clusters[piece])
            hasParted[formerClusters[piece]] = true;
        cluster = clusters[piece];
    }
    std::vector<bool> parted(clusters.size());
    for (size_t piece = 0; piece < clusters.size(); ++piece)
        parted[piece] = hasParted[formerClusters[piece]];
    return parted;
}

} // namespace

std::vector<int> bondedClusters(size_t pieceCount, const std::vector<Bond>& bonds)
{
    DisjointSets sets(pieceCount);
    for (const Bond& bond : bonds)
        sets.join(bond.a, bond.b);
    std::vector<int> clusters(pieceCount);
    for (size_t piece = 0; piece < pieceCount; ++piece)
        clusters[piece] = sets.find(static_cast<int>(piece));
    return clusters;
}

Grouping regroup(const std::vector<LayoutPiece>& pieces, const std::vector<Bond>& holding,
                 const std::vector<int>& formerClusters, bool isFixed)
{
    const size_t count = pieces.size();
    const std::vector<int> clusters = bondedClusters(count, holding);
    const std::vector<bool> parted = findParted(clusters, formerClusters);
    Grouping grouping{std::vector<int>(count)};
    if (std::ranges::count(parted, true) == 0)
        return grouping;

    std::vector<bool> joinsMain(count);
    std::vector<double> areas(count);
    for (size_t piece = 0; piece < count; ++piece) {
        const bool isAnchor = isFixed && pieces[piece].anchor;
        grouping.isAnchored = grouping.isAnchored || isAnchor;
        if (isAnchor || !parted[piece])
            joinsMain[clusters[piece]] = true;
        else
            areas[clusters[piece]] += area(pieces[piece].polygon);
    }
    if (!grouping.isAnchored)
        joinsMain[std::ranges::max_element(areas) - areas.begin()] = true;

    std::vector<int> numbers(count, -1);
    grouping.count = 0;
    grouping.main = -1;
    for (size_t piece = 0; piece < count; ++piece) {
        int& number = joinsMain[clusters[piece]] ? grouping.main : numbers[clusters[piece]];
        if (number < 0)
            number = grouping.count++;
        grouping.groupOf[piece] = number;
    }
    return grouping;
}

} // namespace kerf
