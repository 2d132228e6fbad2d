#include "import/tiles/outline_sum.h"

#include <kerf/cutting/repair.h>
#include <kerf/geometry/disjoint_sets.h>
#include <kerf/geometry/measure.h>

#include <numeric>
#include <tuple>

namespace kerf {
namespace {

using GridPoint = OutlineSum::Point;
using GridEdge = std::pair<GridPoint, GridPoint>;

constexpr double stepsOfPixel = 256;
// Twice what an import may make, which leaves room for the edge of the tiles that are still to come.
constexpr size_t mostOutlineEdges = 1'000'000;

GridPoint gridPointOf(Vec2 point)
{
    if (!(std::abs(point.x) <= farthestTilePixel && std::abs(point.y) <= farthestTilePixel))
        throw Error(Message::tr("a tile lies past the limit of %1 pixels from the origin").arg(farthestTilePixel));
    return {static_cast<std::int32_t>(std::lround(point.x * stepsOfPixel)),
            static_cast<std::int32_t>(std::lround(point.y * stepsOfPixel))};
}

Vec2 pixelsOf(GridPoint point)
{
    return Vec2{static_cast<double>(point.x), static_cast<double>(point.y)} / stepsOfPixel;
}

void requireFewEdges(size_t count)
{
    if (count > mostOutlineEdges)
        throw Error(
            Message::tr("the outlines of the tiles have more than the limit of %1 edges").arg(mostOutlineEdges));
}

// Of the edges that go on from `edge`, the one that turns most toward the solid. Also tells whether there are several.
std::pair<size_t, bool> edgeAfter(const std::vector<GridEdge>& edges, size_t edge, const std::vector<bool>& isTaken)
{
    const auto wayOf = [&](size_t i) { return pixelsOf(edges[i].second) - pixelsOf(edges[i].first); };
    const GridPoint at = edges[edge].second;
    const size_t first = std::ranges::lower_bound(edges, at, {}, &GridEdge::first) - edges.begin();
    size_t best = first;
    double bestTurn = -std::numeric_limits<double>::infinity();
    size_t i = first;
    for (; i < edges.size() && edges[i].first == at; ++i) {
        work::spend(10);
        const double turn = std::atan2(cross(wayOf(edge), wayOf(i)), dot(wayOf(edge), wayOf(i)));
        if (!isTaken[i] && turn > bestTurn) {
            best = i;
            bestTurn = turn;
        }
    }
    return {best, i - first > 1};
}

// As many edges leave each point as reach it. A walk that comes back to a point gives a ring of its own.
std::vector<Ring> ringsAlong(const std::vector<GridEdge>& edges)
{
    std::vector<Ring> rings;
    std::vector<bool> isTaken(edges.size());
    for (size_t start = 0; start < edges.size(); ++start) {
        if (isTaken[start])
            continue;
        Ring walk;
        std::map<Vec2, size_t> forks;
        size_t edge = start;
        do {
            const auto [next, isFork] = edgeAfter(edges, edge, isTaken);
            throwIfExhausted();
            const Vec2 at = pixelsOf(edges[edge].second);
            if (const auto known = forks.find(at); known != forks.end()) {
                const size_t from = known->second;
                for (const Vec2 point : rings.emplace_back(walk.begin() + static_cast<ptrdiff_t>(from), walk.end()))
                    forks.erase(point);
                walk.resize(from);
            }
            if (isFork)
                forks[at] = walk.size();
            walk.push_back(at);
            isTaken[next] = true;
            edge = next;
        } while (edge != start);
        rings.push_back(std::move(walk));
    }
    for (Ring& ring : rings)
        std::rotate(ring.begin(), std::ranges::min_element(ring), ring.end());
    return rings;
}

// Where rings cross some level lines. No line passes through a vertex, since each lies between two steps of the grid.
class RowCrossings {
public:
    struct Crossing {
        double x = 0;
        bool entersSolid = false; ///< Where two outlines share an edge, the one that ends there comes first.
        int owner = 0;
    };
    using Row = std::vector<Crossing>;

    explicit RowCrossings(const std::vector<Vec2>& points)
    {
        for (const Vec2 point : points) {
            if (const double y = lineAt(point.y); m_lines.empty() || m_lines.back() != y)
                m_lines.push_back(y);
        }
        std::ranges::sort(m_lines);
        m_lines.erase(std::unique(m_lines.begin(), m_lines.end()), m_lines.end());
        m_rows.resize(m_lines.size());
    }

    void add(const Ring& ring, int owner)
    {
        for (size_t i = 0; i < ring.size(); ++i) {
            const Vec2 a = ring[i];
            const Vec2 b = ring[(i + 1) % ring.size()];
            const double end = std::max(a.y, b.y);
            for (size_t row = indexOf(std::min(a.y, b.y)); row < m_lines.size() && m_lines[row] < end; ++row) {
                work::spend(50);
                m_rows[row].push_back({a.x + (b.x - a.x) * (m_lines[row] - a.y) / (b.y - a.y), b.y < a.y, owner});
            }
            throwIfExhausted();
        }
    }

    /// From left to right, so that the solid lies between the first and the second, the third and the fourth, and so
    /// on.
    const std::vector<Row>& sortedRows()
    {
        for (Row& row : m_rows)
            std::ranges::sort(row, {}, [](const Crossing& at) { return std::tuple(at.x, at.entersSolid, at.owner); });
        return m_rows;
    }

    size_t rowOf(Vec2 point) const { return indexOf(lineAt(point.y)); }

private:
    static double lineAt(double y) { return (std::floor(y * stepsOfPixel) + 0.5) / stepsOfPixel; }
    size_t indexOf(double y) const { return std::ranges::lower_bound(m_lines, y) - m_lines.begin(); }

    std::vector<double> m_lines;
    std::vector<Row> m_rows;
};

// Rings with solid between them belong together. In its first row, each hole thus finds a ring further out.
std::vector<Polygon> nestedRings(std::vector<Ring> rings)
{
    std::vector<bool> isHole;
    std::vector<Vec2> tops;
    for (const Ring& ring : rings) {
        isHole.push_back(signedArea(ring) < 0);
        if (isHole.back())
            tops.push_back(bounds(ring).min);
    }
    const int count = static_cast<int>(rings.size());
    RowCrossings crossings(tops);
    for (int i = 0; i < count; ++i)
        crossings.add(rings[i], i);
    DisjointSets sets(rings.size());
    for (const RowCrossings::Row& row : crossings.sortedRows()) {
        for (size_t i = 0; i + 1 < row.size(); i += 2)
            sets.join(row[i].owner, row[i + 1].owner);
    }
    std::vector<Polygon> polygons;
    std::map<int, size_t> polygonOfSet;
    for (int i = 0; i < count; ++i) {
        if (!isHole[i]) {
            polygonOfSet.emplace(sets.find(i), polygons.size());
            polygons.push_back({std::move(rings[i])});
        }
    }
    for (int i = 0; i < count; ++i) {
        if (const auto holder = polygonOfSet.find(sets.find(i)); isHole[i] && holder != polygonOfSet.end())
            polygons[holder->second].holes.push_back(std::move(rings[i]));
    }
    return polygons;
}

bool hasSlantedEdge(const Polygon& polygon)
{
    return std::ranges::any_of(
        edgesOf(polygon), [](const Segment& edge) { return edge.from.x != edge.to.x && edge.from.y != edge.to.y; });
}

} // namespace

size_t OutlineSum::Hash::operator()(const End& end) const
{
    std::uint64_t hash = 0;
    for (const std::int32_t part : {end.direction.x, end.direction.y, end.at.x, end.at.y})
        hash = (hash ^ hash >> 29U ^ static_cast<std::uint32_t>(part)) * 0x9e3779b97f4a7c15;
    return hash;
}

void OutlineSum::addEdge(Point from, Point to)
{
    if (from == to)
        return;
    const std::int32_t divisor = std::gcd(to.x - from.x, to.y - from.y) * (from < to ? 1 : -1);
    const Point direction{(to.x - from.x) / divisor, (to.y - from.y) / divisor};
    const auto count = [&](Point at, int change) {
        const auto entry = m_ends.try_emplace({direction, at}).first;
        entry->second += change;
        if (entry->second == 0)
            m_ends.erase(entry);
    };
    count(from, 1);
    count(to, -1);
}

void OutlineSum::add(const Polygon& polygon, Vec2 at)
{
    forEachRing(polygon, [&](const Ring& ring) {
        Point last = ring.empty() ? Point() : gridPointOf(ring.back() + at);
        for (const Vec2 point : ring) {
            const Point next = gridPointOf(point + at);
            addEdge(last, next);
            last = next;
        }
    });
    requireFewEdges(m_ends.size() / 2);
}

std::vector<GridEdge> OutlineSum::edges(bool& someOverlap) const
{
    // By line, and then along it.
    std::vector<std::tuple<Point, std::int64_t, Point, int>> ends;
    ends.reserve(m_ends.size());
    for (const auto& [end, change] : m_ends) {
        const std::int64_t offset = std::int64_t{end.direction.x} * end.at.y - std::int64_t{end.direction.y} * end.at.x;
        ends.emplace_back(end.direction, offset, end.at, change);
    }
    std::sort(ends.begin(), ends.end());
    std::vector<GridEdge> found;
    int forward = 0;
    for (size_t i = 0; i + 1 < ends.size(); ++i) {
        forward += std::get<int>(ends[i]);
        const Point from = std::get<2>(ends[i]);
        const Point to = std::get<2>(ends[i + 1]);
        someOverlap = someOverlap || std::abs(forward) > 1;
        requireFewEdges(found.size() + std::abs(forward));
        found.insert(found.end(), std::abs(forward), forward > 0 ? GridEdge{from, to} : GridEdge{to, from});
    }
    std::sort(found.begin(), found.end());
    return found;
}

std::vector<Polygon> OutlineSum::outlines(bool mayOverlap, ImportBudget& budget) const
{
    std::vector<Ring> rings = ringsAlong(edges(mayOverlap));
    if (mayOverlap) {
        // Once more through the sum, which drops the vertices that crossings leave on straight edges.
        OutlineSum apart;
        for (const Polygon& part : filled(std::move(rings), FillRule::NonZero, budget.fill))
            apart.add(tidied(part));
        rings = ringsAlong(apart.edges(mayOverlap));
    }
    std::vector<Polygon> result;
    for (Polygon& polygon : nestedRings(std::move(rings))) {
        // A tip may touch the middle of an edge of its own ring, which the walk cannot see.
        if (!hasSlantedEdge(polygon) || !findFlaw(polygon)) {
            result.push_back(std::move(polygon));
            continue;
        }
        polygon.holes.push_back(std::move(polygon.outline));
        for (const Polygon& part : filled(std::move(polygon.holes), FillRule::NonZero, budget.fill))
            result.push_back(tidied(part));
    }
    return result;
}

std::vector<Polygon> dividedAt(const Polygon& outline, bool isX, double at, ImportBudget& budget)
{
    std::vector<Polygon> parts;
    for (const double side : {-1.0, 1.0}) {
        const auto depth = [&](Vec2 point) { return side * ((isX ? point.x : point.y) - at); };
        // Each ring is clipped alone. Where that leaves edges running to and fro along the line, they cancel.
        OutlineSum sum;
        forEachRing(outline, [&](const Ring& ring) {
            Ring kept;
            for (size_t i = 0; i < ring.size(); ++i) {
                const Vec2 a = ring[i];
                const Vec2 b = ring[(i + 1) % ring.size()];
                if (depth(a) >= 0)
                    kept.push_back(a);
                if (depth(a) * depth(b) < 0)
                    kept.push_back(lerp(a, b, depth(a) / (depth(a) - depth(b))));
            }
            sum.add({std::move(kept)});
        });
        for (Polygon& part : sum.outlines(false, budget))
            parts.push_back(std::move(part));
    }
    return parts;
}

std::vector<int> holdersOf(const std::vector<Polygon>& outlines, const std::vector<Vec2>& points)
{
    RowCrossings crossings(points);
    for (size_t i = 0; i < outlines.size(); ++i)
        forEachRing(outlines[i], [&](const Ring& ring) { crossings.add(ring, static_cast<int>(i)); });
    const std::vector<RowCrossings::Row>& rows = crossings.sortedRows();
    std::vector<int> holders;
    holders.reserve(points.size());
    for (const Vec2 point : points) {
        const RowCrossings::Row& row = rows[crossings.rowOf(point)];
        const auto next = std::ranges::upper_bound(row, point.x, {}, &RowCrossings::Crossing::x);
        holders.push_back(next != row.begin() && next[-1].entersSolid ? next[-1].owner : -1);
    }
    return holders;
}

} // namespace kerf
