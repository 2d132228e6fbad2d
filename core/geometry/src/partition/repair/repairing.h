#pragma once

#include "partition/cell.h"
#include "partition/measure/clearance.h"

namespace kerf::partitioning {

/// Turns convex cells into fixtures that keep the rule, changing them only as the tolerance allows.
class Repairer {
public:
    /// The border is that of the exact piece.
    Repairer(const EdgeIndex& border, const FixtureRule& rule, const Tolerance& tolerance, const Pricing& pricing);

    /// Adds the cell itself if it keeps the rule; otherwise a fixture much like it, several, or none for a shaving.
    void addFixtures(const Ring& cell, std::vector<Ring>& fixtures, int splitsLeft = 6);

private:
    struct Proposal {
        Ring ring;
        double cost = 0;
    };

    std::vector<Proposal> cheapestFirst(std::vector<Ring> rings, const Ring& cell) const;
    std::optional<Proposal> reshaped(const Ring& cell);
    std::optional<Proposal> bestFixture(const Ring& cell);
    bool mayReplace(const Ring& cell, const Ring& fixture);

    const EdgeIndex& m_border;
    FixtureRule m_rule;
    Pricing m_pricing;
    Tolerance m_tolerance;
    Clearance m_clearance;
};

} // namespace kerf::partitioning
