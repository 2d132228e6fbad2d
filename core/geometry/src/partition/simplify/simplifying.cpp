#include "partition/simplify/simplifying.h"

#include "partition/convex.h"
#include "partition/simplify/shortcuts.h"

namespace kerf::partitioning {
namespace {

std::vector<double> tolerancesOf(const ThinnedRing& ring, const ErrorBounds& allowed)
{
    // A smaller share needs fewer attempts to cure a flaw, and keeps more vertices round it.
    constexpr double shareAfterFailure = 0.35;
    std::vector<double> tolerances;
    for (size_t i = 0; i < ring.points.size(); ++i) {
        const Segment edge = edgeOf(ring.points, i);
        tolerances.push_back(allowed.reach - ring.errors[i]);
        for (const PointIndex& failures : allowed.failures) {
            if (failures.isAnyNear(edge, 2 * allowed.reach))
                tolerances.back() *= shareAfterFailure;
        }
    }
    return tolerances;
}

std::vector<Shortcuts> shortcutsOf(const Polygon& piece, const ErrorBounds& allowed)
{
    std::vector<Shortcuts> rings;
    forEachRing(piece, [&](const Ring& ring) {
        if (const ThinnedRing thin = douglasPeucker(ring, allowed.minDetail); thin.points.size() >= 3)
            rings.emplace_back(samplesOf(thin.points, tolerancesOf(thin, allowed)));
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

Simplified simplify(const Polygon& piece, const ErrorBounds& allowed, Pricing pricing)
{
    // Each try walks all shortcuts again. More bisections would spend the last of the area on fewer vertices.
    constexpr int maxRaises = 8;
    constexpr int bisections = 4;
    const std::vector<Shortcuts> rings = shortcutsOf(piece, allowed);
    std::pair<Simplified, double> best = simplifyAtPrice(rings, pricing);
    double tooCheap = 0;
    for (int i = 0; i < maxRaises && best.second > allowed.area; ++i) {
        tooCheap = pricing.areaPrice;
        pricing.areaPrice *= 4;
        best = simplifyAtPrice(rings, pricing);
    }
    for (int i = 0; i < bisections && tooCheap > 0 && best.second < 0.97 * allowed.area; ++i) {
        pricing.areaPrice = std::sqrt(tooCheap * best.first.areaPrice);
        if (std::pair<Simplified, double> tried = simplifyAtPrice(rings, pricing); tried.second <= allowed.area)
            best = std::move(tried);
        else
            tooCheap = pricing.areaPrice;
    }
    return std::move(best.first);
}

} // namespace kerf::partitioning
