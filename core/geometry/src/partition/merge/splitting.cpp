#include "partition/merge/splitting.h"

#include <kerf/base/work.h>

#include "partition/convex.h"

#include <limits>
#include <tuple>

namespace kerf::partitioning {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();

// Seams for each group of cells. More would save a fixture now and then, for time that every group pays.
constexpr int maxTries = 24;

bool isConcave(const Ring& ring, size_t i)
{
    return det(ring[previousIndex(ring, i)], ring[i], ring[nextIndex(ring, i)]) < 0;
}

// Whether a seam to the target leaves no concave corner at the vertex.
bool resolves(const Ring& ring, size_t vertex, Vec2 target)
{
    const auto isLeft = [&](Vec2 from, Vec2 to) {
        const double side = det(from, to, target);
        return side >= 0 || side * side <= epsilon * epsilon * squaredDistance(ring[vertex], target);
    };
    return isLeft(ring[previousIndex(ring, vertex)], ring[vertex]) &&
           isLeft(ring[vertex], ring[nextIndex(ring, vertex)]);
}

bool opensToward(const Ring& ring, size_t vertex, Vec2 target)
{
    const bool leftOfIncoming = det(ring[previousIndex(ring, vertex)], ring[vertex], target) > 0;
    const bool leftOfOutgoing = det(ring[vertex], ring[nextIndex(ring, vertex)], target) > 0;
    return isConcave(ring, vertex) ? leftOfIncoming || leftOfOutgoing : leftOfIncoming && leftOfOutgoing;
}

bool isDiagonal(const Ring& ring, size_t a, size_t b)
{
    if (!opensToward(ring, b, ring[a]))
        return false;
    const Vec2 along = ring[b] - ring[a];
    double lastSide = cross(along, ring.back() - ring[a]);
    for (size_t i = 0, last = ring.size() - 1; i < ring.size(); last = i++) {
        const double side = cross(along, ring[i] - ring[a]);
        if (side * lastSide <= 0 && i != a && i != b && last != a && last != b &&
            det(ring[last], ring[i], ring[a]) * det(ring[last], ring[i], ring[b]) < 0)
            return false;
        lastSide = side;
    }
    return true;
}

void copyAround(const Ring& ring, size_t first, size_t last, Vec2 extra, Ring& copy)
{
    copy.clear();
    for (size_t i = first; i != last; i = nextIndex(ring, i))
        copy.push_back(ring[i]);
    copy.push_back(ring[last]);
    copy.push_back(extra);
    keepCorners(copy);
}

} // namespace

std::vector<Ring> Splitter::split(const Ring& polygon, Goal goal)
{
    m_gain = goal.gain;
    m_triesLeft = maxTries;
    m_vertices.clear();
    m_sizes.clear();
    std::vector<Ring> cells;
    if (leastCost(polygon) >= goal.bound || search(polygon, goal.bound, 0) == never)
        return cells;
    auto first = m_vertices.begin();
    for (const size_t size : m_sizes) {
        cells.emplace_back(first, first + size);
        first += size;
    }
    return cells;
}

// A seam resolves two concave vertices at best, and most often adds two corners.
double Splitter::leastCost(const Ring& polygon) const
{
    const int size = static_cast<int>(polygon.size());
    if (size < 3)
        return never;
    int concave = 0;
    Vec2 at = polygon.back();
    Vec2 incoming = at - polygon[size - 2];
    for (const Vec2 after : polygon) {
        concave += cross(incoming, after - at) < 0 ? 1 : 0;
        incoming = after - at;
        at = after;
    }
    const int seams = std::max((concave + 1) / 2, (size - 3) / (m_pricing.rule.maxVertices - 2));
    return 1 + seams;
}

// Appends the cheapest cells that it finds under the bound, and returns their cost.
double Splitter::search(const Ring& polygon, double bound, size_t depth)
{
    if (const double cost = m_pricing.costOf(polygon); cost < bound) {
        m_vertices.insert(m_vertices.end(), polygon.begin(), polygon.end());
        m_sizes.push_back(polygon.size());
        return cost;
    }
    if (bound <= 2 || depth == maxDepth)
        return never;

    work::spend(25 * polygon.size());
    Level& level = m_levels[depth];
    listSeams(polygon, level, bound);
    const size_t firstVertex = m_vertices.size();
    const size_t firstCell = m_sizes.size();
    double best = never;
    const double least = leastCost(polygon);
    for (const Seam& seam : level.seams) {
        if (least >= bound || --m_triesLeft < 0)
            break;
        work::spend(5 * polygon.size());
        copyAround(polygon, seam.vertex, seam.edge, seam.end, level.halves[0]);
        copyAround(polygon, nextIndex(polygon, seam.edge), seam.vertex, seam.end, level.halves[1]);
        const std::array<double, 2> leasts{leastCost(level.halves[0]), leastCost(level.halves[1])};
        if (leasts[0] + leasts[1] >= bound)
            continue;
        const size_t vertexMark = m_vertices.size();
        const size_t cellMark = m_sizes.size();
        const size_t easy = leasts[0] <= leasts[1] ? 0 : 1;
        double cost = search(level.halves[easy], bound - leasts[1 - easy], depth + 1);
        if (cost != never)
            cost += search(level.halves[1 - easy], bound - cost, depth + 1);
        if (cost == never) {
            m_vertices.resize(vertexMark);
            m_sizes.resize(cellMark);
            continue;
        }
        m_vertices.erase(m_vertices.begin() + firstVertex, m_vertices.begin() + vertexMark);
        m_sizes.erase(m_sizes.begin() + firstCell, m_sizes.begin() + cellMark);
        best = cost;
        bound = cost - m_gain;
    }
    return best;
}

void Splitter::listSeams(const Ring& polygon, Level& level, double bound)
{
    level.concave.clear();
    level.seams.clear();
    for (size_t i = 0; i < polygon.size(); ++i) {
        if (isConcave(polygon, i))
            level.concave.push_back(i);
    }
    const size_t count = level.concave.size();
    const size_t vertex = count > 0 ? level.concave[m_random.below(count)] : m_random.below(polygon.size());
    const size_t leastCellsIfUnpaired = 2 + count / 2;
    const bool mustPair = count > 0 && static_cast<double>(leastCellsIfUnpaired) >= bound;
    listSeamsFrom(polygon, vertex, mustPair, level.seams);
    std::ranges::sort(level.seams, {}, [](const Seam& seam) { return std::tie(seam.rank, seam.edge, seam.end); });
}

void Splitter::listSeamsFrom(const Ring& polygon, size_t vertex, bool mustPair, std::vector<Seam>& seams)
{
    const size_t before = previousIndex(polygon, vertex);
    const size_t after = nextIndex(polygon, vertex);
    const Vec2 at = polygon[vertex];
    for (size_t other = nextIndex(polygon, after); other != before; other = nextIndex(polygon, other)) {
        const bool isPair = isConcave(polygon, other) && resolves(polygon, other, at);
        if ((isPair || !mustPair) && resolves(polygon, vertex, polygon[other]) && isDiagonal(polygon, vertex, other))
            seams.push_back({vertex, other, polygon[other], m_random.share() - (isPair ? 1 : 0)});
    }
    if (mustPair || !isConcave(polygon, vertex))
        return;
    const Vec2 onward = unit(at - polygon[before]);
    const Vec2 backward = unit(at - polygon[after]);
    for (const Vec2 direction : {onward, backward, lerp(onward, backward, m_random.share())}) {
        if (std::optional<Seam> seam = castRay(polygon, vertex, direction)) {
            seam->rank = m_random.share();
            seams.push_back(*seam);
        }
    }
}

// The seam to the first edge in that direction.
std::optional<Splitter::Seam> Splitter::castRay(const Ring& polygon, size_t vertex, Vec2 direction)
{
    const Vec2 origin = polygon[vertex];
    std::optional<Seam> hit;
    double nearest = never;
    for (size_t i = nextIndex(polygon, vertex); nextIndex(polygon, i) != vertex; i = nextIndex(polygon, i)) {
        const Vec2 from = polygon[i];
        const Vec2 to = polygon[nextIndex(polygon, i)];
        const double fromSide = cross(direction, from - origin);
        const double toSide = cross(direction, to - origin);
        if (fromSide > 0 || toSide <= 0)
            continue;
        const Vec2 end = lerp(from, to, fromSide / (fromSide - toSide));
        if (const double way = dot(direction, end - origin); way > -epsilon && way < nearest) {
            hit = Seam{vertex, i, end};
            nearest = way;
        }
    }
    return nearest > epsilon ? hit : std::nullopt;
}

} // namespace kerf::partitioning
