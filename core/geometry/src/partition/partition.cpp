#include "partition/fit.h"
#include "partition/mending.h"
#include "partition/merging.h"
#include "partition/noding.h"
#include "partition/thinning.h"

namespace kerf {
namespace {

using namespace partitioning;

// The rule, made stricter by what rounding to floats can take away at this distance from the origin.
FixtureRule padded(FixtureRule rule, const Box& box)
{
    const double farthest = std::max({-box.min.x, -box.min.y, box.max.x, box.max.y, 1.0});
    const double slack = 1.5 * std::ldexp(std::numeric_limits<float>::epsilon(), std::ilogb(farthest));
    rule.minSpacing += slack;
    rule.minBulge += slack;
    return rule;
}

} // namespace

std::vector<Ring> partition(const Polygon& piece, const FixtureRule& rule)
{
    if (piece.outline.size() < 3 || rule.maxVertices < 3 || !isInRange(piece))
        return {};
    if (piece.holes.empty() && keepsRule(piece.outline, rule))
        return {piece.outline};

    const Tolerance tolerance(rule);
    const EdgeIndex border(piece);
    Pricing pricing{padded(rule, bounds(piece.outline)), 0.2 / (tolerance.reach * tolerance.reach)};
    std::vector<Ring> fixtures;
    for (const double share : {0.3, 0.15, 0.05}) {
        Polygon simple = piece;
        forEachRing(simple, [&](Ring& ring) { ring = thinned(ring, tolerance.reach * share).points; });
        fixtures.clear();
        Mender mender(border, rule, pricing);
        for (const Ring& cell : mergeTriangles(triangulate(noded(simple, hairline)), pricing))
            mender.addFixtures(cell, fixtures);
        const Fit fit = measureFit(border, fixtures, tolerance);
        if (fit.flaws.empty() && fit.wrongArea <= tolerance.meanShift * perimeter(piece))
            break;
        pricing.areaPrice *= 8;
    }
    return fixtures;
}

} // namespace kerf
