#include "partition/merge/regrouping.h"

#include "partition/convex.h"
#include "partition/merge/splitting.h"

#include <kerf/geometry/box_tree.h>

namespace kerf::partitioning {
namespace {

// A cell with more neighbors than this is left alone, since every move would have to visit them all.
constexpr size_t maxNeighbors = 64;

struct Sweep {
    size_t maxGroup = 0;
    /// How much more the new cells may cost than the old.
    double slack = 0;
    /// The least saving that is worth searching on for.
    double gain = 0;
};

// Moves that gain nothing let the seams wander until a cell can be spared.
constexpr Sweep searching{6, 0.08, 0.5};
constexpr Sweep fattening{3, -0.001, 0.001};

struct Cell {
    Ring ring;
    Box box;
    double cost = 0;
    std::vector<size_t> neighbors;
};

bool areNeighbors(const Cell& a, const Cell& b)
{
    return a.box.overlaps(b.box) && findSeam(a.ring, b.ring);
}

bool isAmong(const std::vector<size_t>& cells, size_t cell)
{
    return std::ranges::find(cells, cell) != cells.end();
}

class Tiling {
public:
    Tiling(std::vector<Ring> rings, const Pricing& pricing, LinearRandom random)
        : m_pricing(pricing), m_splitter(pricing), m_random(random)
    {
        const BoxTree tree(rings);
        m_cells.resize(rings.size());
        for (size_t i = 0; i < rings.size(); ++i)
            setRing(i, std::move(rings[i]));
        for (size_t i = 0; i < m_cells.size(); ++i) {
            m_around.clear();
            tree.searchAround(m_cells[i].ring, 3 * epsilon, [&](size_t other) {
                if (other < i && areNeighbors(m_cells[i], m_cells[other]))
                    m_around.push_back(other);
            });
            std::ranges::sort(m_around);
            for (const size_t other : m_around)
                link(i, other);
        }
    }

    /// One move from each cell.
    void sweep(const Sweep& kind)
    {
        for (size_t seed = 0; seed < m_cells.size() && !work::exhausted(); ++seed) {
            const double cost = gatherGroup(seed, 2 + m_random.below(kind.maxGroup - 1));
            if (m_group.size() < 2)
                continue;
            std::vector<Ring> rings = m_splitter.split(m_union, {cost + kind.slack, kind.gain});
            if (!rings.empty() && std::ranges::all_of(rings, isConvex))
                replaceGroup(std::move(rings));
        }
    }

    std::vector<Ring> takeRings()
    {
        std::vector<Ring> rings;
        for (Cell& cell : m_cells) {
            if (!cell.ring.empty())
                rings.push_back(std::move(cell.ring));
        }
        return rings;
    }

private:
    void setRing(size_t index, Ring ring)
    {
        Cell& cell = m_cells[index];
        cell.box = bounds(ring).grown(epsilon);
        cell.cost = std::min(m_pricing.costOf(ring), 10.0);
        cell.ring = std::move(ring);
        cell.neighbors.clear();
    }

    void link(size_t a, size_t b)
    {
        m_cells[a].neighbors.push_back(b);
        m_cells[b].neighbors.push_back(a);
    }

    // Joins random neighbors to the seed, and returns what they all cost.
    double gatherGroup(size_t seed, size_t size)
    {
        m_group.assign(1, seed);
        if (m_cells[seed].neighbors.empty() || m_cells[seed].neighbors.size() > maxNeighbors)
            return 0;
        m_union = m_cells[seed].ring;
        double cost = m_cells[seed].cost;
        for (size_t tries = 0; tries < 3 * size && m_group.size() < size; ++tries) {
            const std::vector<size_t>& neighbors = m_cells[m_group[m_random.below(m_group.size())]].neighbors;
            const size_t other = neighbors[m_random.below(neighbors.size())];
            if (isAmong(m_group, other) || m_cells[other].neighbors.size() > maxNeighbors ||
                !join(m_union, m_cells[other].ring, m_joined))
                continue;
            std::swap(m_union, m_joined);
            m_group.push_back(other);
            cost += m_cells[other].cost;
        }
        return cost;
    }

    void replaceGroup(std::vector<Ring> rings)
    {
        m_around.clear();
        for (const size_t member : m_group) {
            for (const size_t other : m_cells[member].neighbors) {
                if (isAmong(m_group, other))
                    continue;
                std::erase(m_cells[other].neighbors, member);
                if (!isAmong(m_around, other))
                    m_around.push_back(other);
            }
            m_cells[member].ring.clear();
            m_cells[member].neighbors.clear();
        }
        while (m_group.size() < rings.size()) {
            m_group.push_back(m_cells.size());
            m_cells.emplace_back();
        }
        for (size_t i = 0; i < rings.size(); ++i) {
            setRing(m_group[i], std::move(rings[i]));
            for (const size_t other : m_around) {
                if (areNeighbors(m_cells[m_group[i]], m_cells[other]))
                    link(m_group[i], other);
            }
            m_around.push_back(m_group[i]);
        }
    }

    Pricing m_pricing;
    Splitter m_splitter;
    LinearRandom m_random;
    std::vector<Cell> m_cells;
    std::vector<size_t> m_group;
    std::vector<size_t> m_around;
    Ring m_union;
    Ring m_joined;
};

} // namespace

std::vector<Ring> regroup(std::vector<Ring> cells, const Pricing& pricing, LinearRandom random)
{
    if (cells.size() < 2)
        return cells;
    Tiling tiling(std::move(cells), pricing, random);
    for (const Sweep& sweep : {searching, searching, searching, searching, fattening, fattening})
        tiling.sweep(sweep);
    return tiling.takeRings();
}

} // namespace kerf::partitioning
