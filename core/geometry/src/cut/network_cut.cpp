#include <kerf/geometry/box_tree.h>
#include <kerf/geometry/buckets.h>
#include <kerf/geometry/network_cut.h>
#include <kerf/geometry/subdivision.h>

#include <cstdint>
#include <utility>

// Finds every place where cracks meet each other or the border, gives each place one point, and threads the cracks
// through those points. The stretches inside the solid are the chords. GEOS could node the lines too, but it cannot
// keep the polygon's own vertices fixed while it snaps the cracks to them.

namespace kerf {
namespace {

// More than their time, so that the limit of work also bounds the memory.
constexpr int stepsOfPoint = 400;
constexpr int stepsOfStop = 30;

// Finds the point of a graph that is within the tolerance of a place.
class PointGrid {
public:
    explicit PointGrid(const std::vector<Vec2>& points) : m_points(points), m_cells(m_capacity) {}

    void add(int index)
    {
        m_added.push_back(index);
        if (m_added.size() <= m_capacity) {
            file(index);
            return;
        }
        m_cells = Buckets(m_capacity *= 4);
        for (const int point : m_added)
            file(point);
    }

    int find(Vec2 place) const
    {
        const Box box = Box{place, place}.grown(onCutTolerance);
        std::pair<double, int> nearest{onCutTolerance, std::numeric_limits<int>::max()};
        for (std::int64_t x = cellOf(box.min.x); x <= cellOf(box.max.x); ++x) {
            for (std::int64_t y = cellOf(box.min.y); y <= cellOf(box.max.y); ++y) {
                m_cells.search(x, y, [&](int point) {
                    work::spend(2);
                    nearest = std::min(nearest, {distance(m_points[point], place), point});
                });
            }
        }
        return nearest.second == std::numeric_limits<int>::max() ? -1 : nearest.second;
    }

private:
    static std::int64_t cellOf(double coordinate) { return std::llround(coordinate / (100 * onCutTolerance)); }
    void file(int index) { m_cells.add(cellOf(m_points[index].x), cellOf(m_points[index].y), index); }

    const std::vector<Vec2>& m_points;
    std::vector<int> m_added;
    size_t m_capacity = 64;
    Buckets m_cells;
};

bool isClearOf(const Segment& segment, const Segment& other)
{
    return distance(segment, other.from) > onCutTolerance && distance(segment, other.to) > onCutTolerance;
}

class Network {
public:
    Network(const Polygon& polygon, const std::vector<Segment>& cracks)
        : m_graph(polygon), m_solid(polygon), m_edges(segmentsOf(m_graph.border)), m_edgeTree(m_edges),
          m_grid(m_graph.points), m_onEdge(m_edges.size())
    {
        for (const Link& edge : m_graph.border)
            m_grid.add(edge.first);
        const Box reach = bounds(polygon.outline).grown(2 * onCutTolerance);
        for (const Segment& crack : cracks) {
            if (work::exhausted() || !isInRange(crack.from) || !isInRange(crack.to) || !reach.overlaps(bounds(crack)))
                continue;
            if (const Link link{pointAt(crack.from), pointAt(crack.to)}; link.first != link.second)
                m_cracks.push_back(link);
        }
        m_onCrack.resize(m_cracks.size());
        const std::vector<Segment> segments = segmentsOf(m_cracks);
        const BoxTree tree(segments);
        addBorderCrossings(segments);
        addMeetings(segments, tree);
        addPointsOnCracks(segments, tree);
        splitBorder();
        addChords();
    }

    const ChordGraph& graph() const { return m_graph; }
    bool meetsBorder() const { return m_meetsBorder; }

private:
    std::vector<Segment> segmentsOf(const std::vector<Link>& links) const
    {
        std::vector<Segment> segments(links.size());
        std::ranges::transform(links, segments.begin(), [&](Link link) { return m_graph.segment(link); });
        return segments;
    }

    // The point that stands for a place: one that is already near it, or else a new one, on the border if that is near.
    int pointAt(Vec2 place, int onEdge = -1)
    {
        int point = m_grid.find(place);
        if (point < 0 && onEdge < 0) {
            double nearest = onCutTolerance;
            m_edgeTree.search(Box{place, place}.grown(onCutTolerance), [&](int edge) {
                if (const double gap = distance(m_edges[edge], place); gap <= nearest) {
                    nearest = gap;
                    onEdge = edge;
                }
            });
            if (onEdge >= 0 && nearest > 0)
                place = nearestPoint(m_edges[onEdge], place);
        }
        // Two edges can pass within the tolerance of each other, as beside a sharp corner. Each keeps its own point.
        const bool isOnOtherEdge =
            point >= 0 && onEdge >= 0 && distance(m_edges[onEdge], m_graph.points[point]) > 1e-11;
        if (point < 0 || isOnOtherEdge) {
            work::spend(stepsOfPoint);
            point = m_graph.add(place);
            m_grid.add(point);
        }
        if (onEdge >= 0)
            m_onEdge[onEdge].push_back(point);
        return point;
    }

    void addStop(size_t crack, int point)
    {
        work::spend(stepsOfStop);
        m_onCrack[crack].push_back(point);
    }

    void addBorderCrossings(const std::vector<Segment>& cracks)
    {
        for (size_t i = 0; i < cracks.size(); ++i) {
            m_edgeTree.searchAlong(cracks[i], onCutTolerance, [&](int edge) {
                if (isClearOf(cracks[i], m_edges[edge]) && crossProperly(cracks[i], m_edges[edge]) &&
                    !endsOn(m_cracks[i], edge))
                    addStop(i, pointAt(meetingPoint(m_edges[edge], cracks[i]), edge));
            });
        }
    }

    // Where cracks end on each other or cross.
    void addMeetings(const std::vector<Segment>& cracks, const BoxTree& tree)
    {
        for (size_t i = 0; i < cracks.size(); ++i) {
            tree.searchAlong(cracks[i], 2 * onCutTolerance, [&](int other) {
                bool meetAtEnd = false;
                for (const int end : {m_cracks[other].first, m_cracks[other].second}) {
                    const bool isShared = end == m_cracks[i].first || end == m_cracks[i].second;
                    const bool isOnCrack = !isShared && distance(cracks[i], m_graph.points[end]) <= onCutTolerance;
                    if (isOnCrack)
                        addStop(i, end);
                    meetAtEnd = meetAtEnd || isShared || isOnCrack;
                }
                if (meetAtEnd || static_cast<size_t>(other) <= i || !crossProperly(cracks[i], cracks[other]) ||
                    !isClearOf(cracks[other], cracks[i]))
                    return;
                const int point = pointAt(meetingPoint(cracks[i], cracks[other]));
                addStop(i, point);
                addStop(other, point);
            });
        }
    }

    bool endsOn(Link crack, int edge) const
    {
        work::spend(m_onEdge[edge].size() / 4);
        return std::ranges::any_of(m_onEdge[edge],
                                   [&](int point) { return point == crack.first || point == crack.second; });
    }

    // The polygon's vertices and the crossings. The cracks' ends are done.
    void addPointsOnCracks(const std::vector<Segment>& cracks, const BoxTree& tree)
    {
        std::vector<bool> isLeft(m_graph.points.size(), true);
        std::fill_n(isLeft.begin(), m_graph.vertexCount, false);
        for (const Link& edge : m_graph.border)
            isLeft[edge.first] = true;
        for (const auto& [from, to] : m_cracks)
            isLeft[from] = isLeft[to] = false;
        for (size_t point = 0; point < isLeft.size(); ++point) {
            if (!isLeft[point])
                continue;
            const Vec2 at = m_graph.points[point];
            tree.search(Box{at, at}.grown(2 * onCutTolerance), [&](int crack) {
                if (distance(cracks[crack], at) <= onCutTolerance)
                    addStop(crack, static_cast<int>(point));
            });
        }
    }

    // The links from one end to the other by way of `stops`.
    std::vector<Link> threaded(Link link, std::vector<int> stops) const
    {
        std::erase_if(stops, [&](int point) { return point == link.first || point == link.second; });
        const Segment segment = m_graph.segment(link);
        std::ranges::sort(stops, {}, [&](int point) {
            return std::pair(dot(m_graph.points[point] - segment.from, segment.to - segment.from), point);
        });
        stops.push_back(link.second);
        std::vector<Link> links;
        int from = link.first;
        for (const int to : stops) {
            if (to != from)
                links.emplace_back(std::exchange(from, to), to);
        }
        return links;
    }

    void splitBorder()
    {
        std::vector<Link> border;
        for (size_t edge = 0; edge < m_edges.size(); ++edge) {
            for (const Link& link : threaded(m_graph.border[edge], m_onEdge[edge]))
                border.push_back(link);
        }
        m_graph.border = std::move(border);
    }

    void addChords()
    {
        std::vector<Link> taken;
        Buckets takenByEnds(m_graph.border.size() + m_cracks.size() + 2 * m_graph.points.size());
        const auto take = [&](Link link) {
            const Link ends = std::minmax(link.first, link.second);
            bool isNew = true;
            takenByEnds.search(ends.first, ends.second, [&](int index) { isNew = isNew && taken[index] != ends; });
            if (isNew) {
                takenByEnds.add(ends.first, ends.second, static_cast<int>(taken.size()));
                taken.push_back(ends);
            }
            return isNew;
        };
        std::vector<bool> isOnBorder(m_graph.points.size());
        for (const Link& link : m_graph.border) {
            take(link);
            isOnBorder[link.first] = true;
        }
        for (size_t i = 0; i < m_cracks.size(); ++i) {
            for (const Link& link : threaded(m_cracks[i], m_onCrack[i])) {
                m_meetsBorder = m_meetsBorder || isOnBorder[link.first] || isOnBorder[link.second];
                const auto [from, to] = m_graph.segment(link);
                if (take(link) && m_solid.contains(lerp(from, to, 0.5)))
                    m_graph.chords.push_back(link);
            }
        }
    }

    ChordGraph m_graph;
    EdgeIndex m_solid;
    std::vector<Segment> m_edges;
    BoxTree m_edgeTree;
    PointGrid m_grid;
    std::vector<std::vector<int>> m_onEdge;
    std::vector<Link> m_cracks;
    std::vector<std::vector<int>> m_onCrack;
    bool m_meetsBorder = false;
};

Message tooIntricateToCut()
{
    return Message::tr("the shape or the cut is too intricate");
}

Cut cutAlongCorners(const Polygon& polygon, const std::vector<Vec2>& path, CutTrace& trace)
{
    std::vector<Vec2> corners = path;
    corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
    if (corners.size() <= 2)
        return cutPolygon(polygon, corners.empty() ? Segment() : Segment{corners.front(), corners.back()}, trace);

    const Network network(polygon, segmentsOf(corners));
    if (network.graph().chords.empty()) {
        trace = {.miss = network.meetsBorder() ? Miss::OnlyTouches : Miss::Misses};
        return {};
    }
    const Subdivision subdivision = subdivide(network.graph());
    trace = traceOf(network.graph(), subdivision);
    const auto isInside = [&](Vec2 end) {
        return contains(polygon, end) && distanceToBorder(polygon, end) > onCutTolerance;
    };
    if (trace.miss == Miss::SeparatesNothing && (isInside(corners.front()) || isInside(corners.back())))
        trace.miss = Miss::EndsInside;
    return cutOf(network.graph(), subdivision);
}

} // namespace

Result<Cut> cutAlong(const Polygon& polygon, const std::vector<Segment>& cracks, size_t mostPieces)
{
    return work::resultWithin(work::largeLimit, tooIntricateToCut(), [&] {
        const Network network(polygon, cracks);
        return cutOf(network.graph(), subdivide(network.graph(), mostPieces));
    });
}

Result<Cut> cutAlongPath(const Polygon& polygon, const std::vector<Vec2>& path, CutTrace& trace)
{
    return work::resultWithin(work::limit, tooIntricateToCut(), [&] { return cutAlongCorners(polygon, path, trace); });
}

} // namespace kerf
