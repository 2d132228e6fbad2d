#pragma once

#include "partition/cell.h"

#include <kerf/base/random.h>

#include <array>
#include <optional>

namespace kerf::partitioning {

/// Divides a small polygon into convex cells, by a bounded search over seams that start at its concave vertices.
class Splitter {
public:
    struct Goal {
        /// The cells must cost less than this,
        double bound = 0;
        /// and each further answer less than the last by this much.
        double gain = 0;
    };

    explicit Splitter(const Pricing& pricing) : m_pricing(pricing) {}

    /// The cheapest cells found, or none. Each call tries seams in another order.
    std::vector<Ring> split(const Ring& polygon, Goal goal);

private:
    // Seams within seams. Deeper searches would use up the tries on one branch.
    static constexpr size_t maxDepth = 8;

    /// From a vertex to a point on the edge that starts at vertex `edge`.
    struct Seam {
        size_t vertex = 0;
        size_t edge = 0;
        Vec2 end;
        double rank = 0; ///< The lowest is tried first.
    };
    struct Level {
        std::vector<size_t> concave;
        std::vector<Seam> seams;
        std::array<Ring, 2> halves;
    };

    double search(const Ring& polygon, double bound, size_t depth);
    void listSeams(const Ring& polygon, Level& level, double bound);
    void listSeamsFrom(const Ring& polygon, size_t vertex, bool mustPair, std::vector<Seam>& seams);
    static std::optional<Seam> castRay(const Ring& polygon, size_t vertex, Vec2 direction);
    double leastCost(const Ring& polygon) const;

    Pricing m_pricing;
    LinearRandom m_random;
    double m_gain = 0;
    int m_triesLeft = 0;
    std::array<Level, maxDepth> m_levels;
    /// The cells found so far: all their vertices, and how many each has.
    Ring m_vertices;
    std::vector<size_t> m_sizes;
};

} // namespace kerf::partitioning
