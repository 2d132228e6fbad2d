#include "partition/simplifying.h"

#include "partition/convex.h"
#include "partition/shortcuts.h"

namespace kerf::partitioning {
namespace {

std::vector<double> leewaysOf(const ThinnedRing& ring, const Allowance& allowance)
{
    constexpr double shareAfterTrouble = 0.35;
    std::vector<double> leeways;
    for (size_t i = 0; i < ring.points.size(); ++i) {
        const Segment edge = edgeOf(ring.points, i);
        leeways.push_back(allowance.reach - ring.errors[i]);
        for (const Places& troubles : allowance.troubles) {
            if (troubles.isAnyNear(edge, 2 * allowance.reach))
                leeways.back() *= shareAfterTrouble;
        }
    }
    return leeways;
}

std::vector<Shortcuts> shortcutsOf(const Polygon& piece, const Allowance& allowance)
{
    std::vector<Shortcuts> rings;
    forEachRing(piece, [&](const Ring& ring) {
        if (const ThinnedRing thin = thinned(ring, allowance.grain); thin.points.size() >= 3)
            rings.emplace_back(stationsOf(thin.points, leewaysOf(thin, allowance)));
    });
    return rings;
}

// The result and the area that it gets wrong.
std::pair<Simplified, double> simplifyAtPrice(const std::vector<Shortcuts>& rings, const Pricing& pricing)
{
    Simplified result{{}, pricing.areaPrice};
    double wrongArea = 0;
    for (const Shortcuts& ring : rings) {
        Shortcuts::Tour tour = ring.cheapestTour(pricing);
        wrongArea += tour.wrongArea;
        if (&ring == rings.data())
            result.polygon.outline = std::move(tour.ring);
        else if (tour.ring.size() >= 3)
            result.polygon.holes.push_back(std::move(tour.ring));
    }
    return {std::move(result), wrongArea};
}

} // namespace

Simplified simplify(const Polygon& piece, const Allowance& allowance, Pricing pricing)
{
    constexpr int maxRaises = 8;
    constexpr int bisections = 4;
    const std::vector<Shortcuts> rings = shortcutsOf(piece, allowance);
    std::pair<Simplified, double> best = simplifyAtPrice(rings, pricing);
    double tooCheap = 0;
    for (int i = 0; i < maxRaises && best.second > allowance.area; ++i) {
        tooCheap = pricing.areaPrice;
        pricing.areaPrice *= 4;
        best = simplifyAtPrice(rings, pricing);
    }
    for (int i = 0; i < bisections && tooCheap > 0 && best.second < 0.97 * allowance.area; ++i) {
        pricing.areaPrice = std::sqrt(tooCheap * best.first.areaPrice);
        if (std::pair<Simplified, double> tried = simplifyAtPrice(rings, pricing); tried.second <= allowance.area)
            best = std::move(tried);
        else
            tooCheap = pricing.areaPrice;
    }
    return std::move(best.first);
}

} // namespace kerf::partitioning
