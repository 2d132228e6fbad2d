#include "patterns/cells.h"

#include <kerf/base/work.h>

// Each cell starts as the frame and is clipped by its neighbors, nearest first. A site can clip it only if it is
// nearer to one of the cell's corners than the cell's own site is, which rules out whole branches of a k-d tree.

namespace kerf {
namespace {

double squaredGap(const Box& box, Vec2 point)
{
    const Vec2 gap = point - Vec2{std::clamp(point.x, box.min.x, box.max.x), std::clamp(point.y, box.min.y, box.max.y)};
    return dot(gap, gap);
}

class Diagram {
public:
    Diagram(std::vector<Vec2> sites, const Box& frame)
        : m_sites(std::move(sites)), m_boxes(m_sites.size()), m_frame(frame)
    {
        arrange(0, static_cast<int>(m_sites.size()));
    }

    std::vector<Segment> walls()
    {
        const int count = static_cast<int>(m_sites.size());
        std::vector<Segment> walls;
        walls.reserve(3 * m_sites.size());
        for (m_site = 0; m_site < count && !work::exhausted(); ++m_site) {
            m_cell = {{m_frame.min}, {{m_frame.max.x, m_frame.min.y}}, {m_frame.max}, {{m_frame.min.x, m_frame.max.y}}};
            clipByBranch(0, count);
            for (size_t i = 0; i < m_cell.size(); ++i) {
                if (m_cell[i].neighbor > m_site)
                    walls.push_back({m_cell[i].at, m_cell[(i + 1) % m_cell.size()].at});
            }
        }
        return walls;
    }

private:
    struct Corner {
        Vec2 at;
        int neighbor = -1; ///< Across the wall that starts here.
    };

    // The site in the middle of a range divides it, and has the range's box.
    void arrange(int first, int end)
    {
        if (first == end)
            return;
        const int middle = (first + end) / 2;
        Box& box = m_boxes[middle];
        std::for_each(m_sites.begin() + first, m_sites.begin() + end, [&](Vec2 site) { box.add(site); });
        const bool isWide = box.size().x > box.size().y;
        std::nth_element(m_sites.begin() + first, m_sites.begin() + middle, m_sites.begin() + end,
                         [isWide](Vec2 a, Vec2 b) {
                             return isWide ? a < b : Vec2{a.y, a.x} < Vec2{b.y, b.x};
                         });
        arrange(first, middle);
        arrange(middle + 1, end);
    }

    void clipByBranch(int first, int end)
    {
        if (first == end)
            return;
        const int middle = (first + end) / 2;
        work::spend(4 + 2 * m_cell.size());
        const Box& box = m_boxes[middle];
        const Vec2 site = m_sites[m_site];
        const auto isAtRisk = [&](const Corner& corner) {
            return squaredGap(box, corner.at) < dot(corner.at - site, corner.at - site);
        };
        if (!(first <= m_site && m_site < end) && std::ranges::none_of(m_cell, isAtRisk))
            return;
        const auto axis = box.size().x > box.size().y ? &Vec2::x : &Vec2::y;
        const bool isBefore = site.*axis < m_sites[middle].*axis;
        clipByBranch(isBefore ? first : middle + 1, isBefore ? middle : end);
        clipBy(middle);
        clipByBranch(isBefore ? middle + 1 : first, isBefore ? end : middle);
    }

    void clipBy(int other)
    {
        const Vec2 halfway = (m_sites[m_site] + m_sites[other]) / 2;
        const Vec2 outward = m_sites[other] - m_sites[m_site];
        const auto excessOf = [&](const Corner& corner) { return dot(corner.at - halfway, outward); };
        if (std::ranges::none_of(m_cell, [&](const Corner& corner) { return excessOf(corner) > 0; }))
            return;
        m_clipped.clear();
        for (size_t i = 0; i < m_cell.size(); ++i) {
            const Corner& from = m_cell[i];
            const Corner& to = m_cell[i + 1 < m_cell.size() ? i + 1 : 0];
            const double before = excessOf(from);
            const double after = excessOf(to);
            if (before <= 0)
                m_clipped.push_back(from);
            if ((before > 0) != (after > 0))
                m_clipped.push_back(
                    {lerp(from.at, to.at, before / (before - after)), after > 0 ? other : from.neighbor});
        }
        std::swap(m_cell, m_clipped);
    }

    std::vector<Vec2> m_sites;
    std::vector<Box> m_boxes;
    Box m_frame;
    int m_site = 0;
    std::vector<Corner> m_cell;
    std::vector<Corner> m_clipped;
};

} // namespace

std::vector<Segment> cellWalls(std::vector<Vec2> sites, const Box& frame)
{
    return Diagram(std::move(sites), frame).walls();
}

} // namespace kerf
