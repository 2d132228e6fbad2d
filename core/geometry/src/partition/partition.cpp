#include "partition/measure/fit.h"
#include "partition/merge/merging.h"
#include "partition/merge/regrouping.h"
#include "partition/repair/repairing.h"
#include "partition/repair/sealing.h"
#include "partition/simplify/simplifying.h"
#include "partition/triangulate/noding.h"

// docs/fixtures.md describes the stages.

namespace kerf {
namespace {

using namespace partitioning;

// Each attempt runs every stage again. More may bring a hard piece within the tolerance, and slow a hopeless one.
constexpr int maxAttempts = 8;
// The first price of a wrong square whose side is the tolerance, in fixtures. A higher one buys fit with more fixtures.
constexpr double wrongSquarePrice = 0.01;
// The outline's share of the wrong area that is allowed. The rest is for repair, and too little costs another attempt.
constexpr double outlineShare = 0.92;
// Detail under this share of the tolerance is dropped first, which saves time and leaves less for the shortcuts.
constexpr double detailShare = 0.06;

// The rule, made stricter by what rounding to floats can take away at this distance from the origin.
FixtureRule padded(FixtureRule rule, const Box& box)
{
    const double farthest = std::max({-box.min.x, -box.min.y, box.max.x, box.max.y, 1.0});
    const double slack = 1.5 * std::ldexp(std::numeric_limits<float>::epsilon(), std::ilogb(farthest));
    rule.minSpacing += slack;
    rule.minBulge += slack;
    return rule;
}

bool isUsable(const FixtureRule& rule)
{
    const auto isSize = [](double value) { return value >= 0 && value <= 1e6; };
    return rule.maxVertices >= 3 && isSize(rule.minSpacing) && isSize(rule.minBulge) && isSize(rule.minArea);
}

struct Attempt {
    std::vector<Ring> fixtures;
    Fit fit;
};

// Starts by using nearly all of the tolerance, and takes less of it wherever the result proves to be outside.
class Partitioner {
public:
    Partitioner(const Polygon& piece, const FixtureRule& rule)
        : m_piece(piece), m_border(piece), m_rule(rule), m_tolerance(Tolerance::withMargin(rule)),
          m_maxWrongArea(m_tolerance.meanShift * perimeter(piece)), m_pricing{padded(rule, bounds(piece.outline)),
                                                                              wrongSquarePrice / (m_tolerance.reach *
                                                                                                  m_tolerance.reach)},
          m_errorBounds{0.995 * m_tolerance.reach, outlineShare * m_maxWrongArea, detailShare * m_tolerance.reach}
    {
    }

    /// Out of work, the best of the attempts that were finished.
    std::vector<Ring> run()
    {
        Attempt best;
        const auto improve = [&] {
            for (int number = 0; number < maxAttempts; ++number) {
                Attempt latest = attempt(number);
                if (work::exhausted())
                    break;
                const Fit fit = latest.fit;
                if (number == 0 || isBetter(fit, best.fit))
                    best = std::move(latest);
                if ((fit.flaws.empty() && fit.wrongArea <= m_maxWrongArea) || std::isinf(fit.wrongArea))
                    break;
                tighten(fit, number);
            }
        };
        static_cast<void>(work::finishesWithin(work::limit, improve));
        return std::move(best.fixtures);
    }

private:
    bool isBetter(const Fit& a, const Fit& b) const
    {
        const auto faults = [&](const Fit& fit) { return fit.flaws.size() + (fit.wrongArea > m_maxWrongArea ? 1 : 0); };
        return std::pair(faults(a), a.wrongArea) < std::pair(faults(b), b.wrongArea);
    }

    Attempt attempt(int number) const
    {
        const Simplified simple = simplify(m_piece, m_errorBounds, m_pricing);
        // The outline has had the first claim on the area, so what is left of it is dearer.
        const Pricing pricing{m_pricing.rule, std::max(simple.areaPrice, 4 * m_pricing.areaPrice)};
        std::vector<Ring> cells = mergeTriangles(triangulate(noded(simple.polygon, epsilon)), pricing);
        cells = regroup(std::move(cells), pricing, LinearRandom(number));

        Repairer repairer(m_border, m_rule, m_tolerance, pricing);
        Attempt result = extended({}, cells, repairer);
        // Patches cost fixtures, so a small piece first gets the chance to do without.
        const size_t gaps = result.fit.gaps.size();
        if (gaps > 0 && (number >= 2 || 100 * gaps < result.fixtures.size())) {
            if (Attempt patched = extended(result.fixtures, result.fit.gaps, repairer);
                isBetter(patched.fit, result.fit))
                return patched;
        }
        return result;
    }

    Attempt extended(std::vector<Ring> fixtures, const std::vector<Ring>& cells, Repairer& repairer) const
    {
        for (const Ring& cell : cells)
            repairer.addFixtures(cell, fixtures);
        seal(fixtures, m_rule);
        Fit fit = measureFit(m_border, fixtures, m_tolerance);
        return {std::move(fixtures), std::move(fit)};
    }

    void tighten(const Fit& fit, int number)
    {
        m_errorBounds.failures.emplace_back(fit.flaws);
        if (const double excess = fit.wrongArea - m_maxWrongArea; excess > 0) {
            m_errorBounds.area = std::max(0.0, m_errorBounds.area - excess - std::ldexp(0.04 * m_maxWrongArea, number));
            m_pricing.areaPrice *= 3;
        }
        if (number >= 2)
            m_errorBounds.minDetail /= 2;
    }

    const Polygon& m_piece;
    EdgeIndex m_border;
    FixtureRule m_rule;
    Tolerance m_tolerance;
    double m_maxWrongArea;
    Pricing m_pricing;
    ErrorBounds m_errorBounds;
};

} // namespace

std::vector<Ring> partition(const Polygon& piece, const FixtureRule& rule)
{
    if (piece.outline.size() < 3 || !isUsable(rule) || !isInRange(piece))
        return {};
    if (piece.holes.empty() && keepsRule(piece.outline, rule))
        return {piece.outline};
    return Partitioner(piece, rule).run();
}

} // namespace kerf
