#pragma once

#include "partition/cell.h"
#include "partition/simplify/sampling.h"

namespace kerf::partitioning {

/// Every edge that a simplified ring could have. The best ring is the cheapest way round along them.
class Shortcuts {
public:
    struct Tour {
        /// Has fewer than three vertices if the ring is best left out.
        Ring ring;
        /// Between it and the samples, in square meters.
        double wrongArea = 0;
    };

    /// There must be three samples or more.
    explicit Shortcuts(const std::vector<Sample>& samples);

    /// Weighs the fixtures that vertices cause against the area that leaving them out gets wrong.
    Tour cheapestTour(const Pricing& pricing) const;

private:
    struct Link {
        int to = 0;
        float wrongArea = 0;
    };
    struct Node {
        Vec2 at;
        size_t sample = 0;
        int firstLink = 0;
        int endLink = 0;
    };
    struct Arrival {
        double cost = 0;
        int from = -1;
        float wrongArea = 0;
    };

    std::vector<Arrival> arrivalsFrom(int start, const Pricing& pricing) const;

    std::vector<Node> m_nodes;
    std::vector<Link> m_links;
    bool m_startsAtCorner;
};

} // namespace kerf::partitioning
