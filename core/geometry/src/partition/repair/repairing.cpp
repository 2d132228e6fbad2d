#include "partition/repair/repairing.h"

#include "partition/convex.h"
#include "partition/repair/reshaping.h"

namespace kerf::partitioning {
namespace {

double farthestFrom(const Ring& convex, const Ring& points)
{
    double farthest = 0;
    for (const Vec2 point : points)
        farthest = std::max(farthest, distanceToConvex(convex, point));
    return farthest;
}

// A diagonal that leaves both halves as wide as can be; in a triangle, a line across its longest side.
Segment halvingLine(const Ring& cell)
{
    Segment best;
    double bestScore = -1;
    for (size_t i = 0; i < cell.size(); ++i) {
        if (cell.size() == 3) {
            const Vec2 along = cell[nextIndex(cell, i)] - cell[i];
            if (length(along) > bestScore) {
                best = {cell[i] + along / 2, cell[i] + along / 2 + leftNormal(along)};
                bestScore = length(along);
            }
            continue;
        }
        for (size_t j = i + 2; j < cell.size(); ++j) {
            const double score =
                std::min(meanWidth(leftPart(cell, {cell[i], cell[j]})), meanWidth(leftPart(cell, {cell[j], cell[i]})));
            if (score > bestScore) {
                best = {cell[i], cell[j]};
                bestScore = score;
            }
        }
    }
    return best;
}

} // namespace

Repairer::Repairer(const EdgeIndex& border, const FixtureRule& rule, const Tolerance& tolerance, const Pricing& pricing)
    : m_border(border), m_rule(rule), m_pricing(pricing), m_tolerance(tolerance),
      m_clearance(border.edges(), border.tree())
{
}

void Repairer::addFixtures(const Ring& cell, std::vector<Ring>& fixtures, int splitsLeft)
{
    if (keepsRule(cell, m_rule) && isConvex(cell)) {
        fixtures.push_back(cell);
        return;
    }
    const Ring hull = convexHull(cell);
    if (hull.size() < 3 || work::exhausted())
        return;
    const double lossCost = m_pricing.areaPrice * signedArea(hull);
    const auto mayDrop = [&] { return !m_clearance.pointBeyond(hull, m_tolerance.gapRadius); };
    if (lossCost <= 1 && mayDrop())
        return;
    if (std::optional<Proposal> best = bestFixture(hull)) {
        if (best->cost < lossCost || !mayDrop())
            fixtures.push_back(std::move(best->ring));
    } else if (splitsLeft > 0) {
        const Segment line = halvingLine(hull);
        for (Ring half : {leftPart(hull, line), leftPart(hull, {line.to, line.from})}) {
            keepCorners(half);
            addFixtures(half, fixtures, splitsLeft - 1);
        }
    }
}

std::vector<Repairer::Proposal> Repairer::cheapestFirst(std::vector<Ring> rings, const Ring& cell) const
{
    const double faultArea = m_rule.minSpacing * m_rule.minBulge / 4;
    const double cellArea = signedArea(cell);
    work::spend(50 * cell.size() * rings.size());
    std::vector<Proposal> proposals;
    for (Ring& ring : rings) {
        const double wrongArea = cellArea + signedArea(ring) - 2 * signedArea(intersection(ring, cell));
        const double cost = 1 + m_pricing.areaPrice * (wrongArea + faultArea * countFaults(ring, m_pricing.rule));
        if (std::isfinite(cost))
            proposals.push_back({std::move(ring), cost});
    }
    std::ranges::stable_sort(proposals, {}, &Proposal::cost);
    return proposals;
}

// Removes one fault after another, each in the cheapest way that is allowed.
std::optional<Repairer::Proposal> Repairer::reshaped(const Ring& cell)
{
    Proposal current{cell};
    for (size_t step = 0; step < cell.size() + 4 && !work::exhausted(); ++step) {
        std::vector<Proposal> proposals = cheapestFirst(smallChanges(current.ring, m_pricing.rule), cell);
        // Moving vertices can undo the step before, so in the end they may only be dropped.
        const int faults = countFaults(current.ring, m_pricing.rule);
        const auto chosen = std::ranges::find_if(proposals, [&](const Proposal& proposal) {
            const bool gains = step < 2 || proposal.ring.size() < current.ring.size() ||
                               countFaults(proposal.ring, m_pricing.rule) < faults;
            return gains && mayReplace(cell, proposal.ring);
        });
        if (chosen == proposals.end())
            break;
        current = std::move(*chosen);
        if (keepsRule(current.ring, m_rule))
            return current;
    }
    return std::nullopt;
}

std::optional<Repairer::Proposal> Repairer::bestFixture(const Ring& cell)
{
    std::optional<Proposal> best = reshaped(cell);
    for (Proposal& proposal : cheapestFirst(substitutes(cell, m_pricing.rule), cell)) {
        if (best && best->cost <= proposal.cost)
            break;
        if (keepsRule(proposal.ring, m_rule) && mayReplace(cell, proposal.ring))
            return std::move(proposal);
    }
    return best;
}

bool Repairer::mayReplace(const Ring& cell, const Ring& fixture)
{
    work::spend(100 * cell.size());
    // Two fixtures that each stay within a radius of their cells cannot share a disc. Nor can one that is as thin
    // as the rule allows.
    const double growth = farthestFrom(cell, fixture);
    const double thinRadius = std::max(m_tolerance.overlapRadius, 0.502 * m_pricing.rule.minSpacing);
    if (growth > m_tolerance.overlapRadius &&
        (growth > 2 * m_tolerance.reach || !intersection(fixture, fixture, thinRadius).empty()))
        return false;
    // A disc that is missed has its center more than a radius from both the border and the fixture.
    for (const Ring& lost : difference(cell, fixture)) {
        const bool isTrim = farthestFrom(fixture, lost) <= m_tolerance.gapRadius;
        if (meanWidth(lost) > epsilon / 2 &&
            m_clearance.pointBeyond(lost, isTrim ? m_tolerance.reach : m_tolerance.gapRadius))
            return false;
    }
    const auto isOutside = [this](Vec2 point) { return !m_border.contains(point); };
    return std::ranges::none_of(difference(fixture, cell), [&](const Ring& gained) {
        return meanWidth(gained) > epsilon / 2 && m_clearance.pointBeyond(gained, m_tolerance.reach, isOutside);
    });
}

} // namespace kerf::partitioning
