#include "partition/measure/fit.h"

#include "partition/convex.h"
#include "partition/measure/clearance.h"
#include "partition/measure/overlay.h"

#include <kerf/geometry/fixture_fit.h>

namespace kerf::partitioning {
namespace {

void findThickOverlaps(const std::vector<Ring>& fixtures, double radius, std::vector<Vec2>& flaws)
{
    std::vector<Ring> cores;
    cores.reserve(fixtures.size());
    for (const Ring& fixture : fixtures)
        cores.push_back(intersection(fixture, fixture, radius));
    const BoxTree tree(cores);
    for (size_t i = 0; i < cores.size(); ++i) {
        tree.searchAround(cores[i], 0, [&](size_t other) {
            if (other <= i)
                return;
            work::spend(100);
            if (const Ring common = intersection(cores[i], fixtures[other], radius); !common.empty())
                flaws.push_back(vertexMean(common));
        });
    }
}

} // namespace

Fit measureFit(const EdgeIndex& border, const std::vector<Ring>& fixtures, const Tolerance& tolerance)
{
    std::vector<Segment> edges = border.edges();
    for (const Ring& fixture : fixtures)
        appendEdges(fixture, edges);
    Fit fit;
    if (edges.empty())
        return fit;
    fit.worstPlace = edges[0].from;
    const Overlay differences = overlay(edges, border.edges().size());
    if (!differences.isComplete)
        return {{}, {}, std::numeric_limits<double>::infinity(), fit.worstPlace};

    const BoxTree tree(edges);
    Clearance fromAnyEdge(edges, tree);
    Clearance fromBorder(border.edges(), border.tree());
    double worstArea = 0;
    double doubledArea = 0;
    for (const auto& [ring, inPiece, inFixtures] : differences.mismatches) {
        const double mismatchArea = signedArea(ring);
        fit.wrongArea += mismatchArea * std::abs(inFixtures - inPiece);
        if (mismatchArea > worstArea) {
            worstArea = mismatchArea;
            fit.worstPlace = vertexMean(ring);
        }
        doubledArea += inFixtures > 1 ? mismatchArea : 0;
        if ((inPiece > 0) == (inFixtures > 0) || meanWidth(ring) < epsilon * 0.6)
            continue;
        std::optional<Vec2> flaw = fromBorder.pointBeyond(ring, tolerance.reach);
        if (!flaw && inPiece > 0)
            flaw = fromAnyEdge.pointBeyond(ring, tolerance.gapRadius);
        if (flaw)
            fit.flaws.push_back(*flaw);
        if (flaw && inPiece > 0)
            fit.gaps.push_back(ring);
    }
    if (doubledArea > tolerance.overlapRadius * tolerance.overlapRadius)
        findThickOverlaps(fixtures, tolerance.overlapRadius, fit.flaws);
    return fit;
}

} // namespace kerf::partitioning

std::optional<kerf::Vec2> kerf::findMisfit(const Polygon& piece, const std::vector<Ring>& fixtures,
                                           const FixtureRule& rule)
{
    if (piece.holes.empty() && fixtures.size() == 1 && fixtures[0] == piece.outline)
        return std::nullopt;
    if (!isInRange(piece))
        return Vec2{};
    const auto tolerance = partitioning::Tolerance::of(rule);
    partitioning::Fit fit;
    if (!work::finishesWithin(work::limit, [&] { fit = measureFit(EdgeIndex(piece), fixtures, tolerance); }))
        return piece.outline.empty() ? Vec2{} : piece.outline.front();
    if (!fit.flaws.empty())
        return fit.flaws[0];
    if (fit.wrongArea > tolerance.meanShift * perimeter(piece))
        return fit.worstPlace;
    return std::nullopt;
}
