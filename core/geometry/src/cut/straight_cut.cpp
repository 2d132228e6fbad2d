#include "cut/blade.h"

#include <kerf/base/work.h>
#include <kerf/geometry/subdivision.h>

namespace kerf {
namespace {

// A place where the border meets the line. Walking along the line, it says what changes there.
struct Meeting {
    double along = 0;
    int point = 0;
    bool isReached = false;
    bool flipsLeft = false; // Between solid and empty, just left of the line.
    bool flipsRight = false;
    int edgesAlong = 0; // +1 where an edge starts to run along the line, -1 where it stops.
};

// Adds a point wherever an edge crosses the line.
std::vector<Meeting> findMeetings(ChordGraph& graph, const std::vector<Side>& sides, const Blade& blade)
{
    std::vector<Meeting> meetings;
    meetings.reserve(16);
    const auto meetAtVertex = [&](int vertex, int other) {
        const Vec2 at = graph.points[vertex];
        const double along = blade.along(at);
        const bool startsRun = std::pair(along, vertex) < std::pair(blade.along(graph.points[other]), other);
        meetings.push_back({along, vertex, blade.reaches(at, {at, at}), sides[other] == Side::Left,
                            sides[other] == Side::Right, sides[other] != Side::On ? 0 : (startsRun ? 1 : -1)});
    };
    for (size_t i = 0, edgeCount = graph.border.size(); i < edgeCount; ++i) {
        const auto [from, to] = graph.border[i];
        if (sides[from] == Side::On)
            meetAtVertex(from, to);
        if (sides[to] == Side::On)
            meetAtVertex(to, from);
        if (sides[from] == sides[to] || sides[from] == Side::On || sides[to] == Side::On)
            continue;
        const Segment edge = graph.segment({from, to});
        const Vec2 at = meetingPoint(edge, blade.line());
        const int point = graph.add(at);
        graph.border[i].second = point;
        graph.border.emplace_back(point, to);
        meetings.push_back({blade.along(at), point, blade.reaches(at, edge), true, true});
    }
    std::ranges::sort(meetings, {}, [](const Meeting& meeting) { return std::pair(meeting.along, meeting.point); });
    return meetings;
}

// A chord is a stretch between two meetings with solid on both sides. Says why there is none, if there is none.
Miss addChords(ChordGraph& graph, const std::vector<Meeting>& meetings, const Blade& blade)
{
    graph.chords.reserve(meetings.size() / 2);
    bool solidOnLeft = false;
    bool solidOnRight = false;
    int edgesAlong = 0;
    bool endsInside = false;
    bool touches = false;
    for (size_t i = 0; i + 1 < meetings.size(); ++i) {
        const Meeting& from = meetings[i];
        const Meeting& to = meetings[i + 1];
        solidOnLeft = solidOnLeft != from.flipsLeft;
        solidOnRight = solidOnRight != from.flipsRight;
        edgesAlong += from.edgesAlong;
        const bool isCovered = to.along > onCutTolerance && from.along < blade.length() - onCutTolerance;
        touches = touches || from.isReached || to.isReached || (edgesAlong > 0 && isCovered);
        if (!solidOnLeft || !solidOnRight || edgesAlong > 0 || graph.points[from.point] == graph.points[to.point])
            continue;
        if (from.isReached && to.isReached)
            graph.chords.emplace_back(from.point, to.point);
        else
            endsInside = endsInside || isCovered;
    }
    if (!graph.chords.empty())
        return Miss::None;
    if (endsInside)
        return Miss::EndsInside;
    return touches ? Miss::OnlyTouches : Miss::Misses;
}

Cut cutByWalking(const Polygon& polygon, const Blade& blade, CutTrace* trace)
{
    ChordGraph graph(polygon);
    std::vector<Side> sides(graph.points.size());
    std::ranges::transform(graph.points, sides.begin(), [&](Vec2 point) { return blade.sideOf(point); });
    if (const Miss miss = addChords(graph, findMeetings(graph, sides, blade), blade); miss != Miss::None) {
        if (trace)
            *trace = {.miss = miss};
        return {};
    }
    const Subdivision subdivision = subdivide(graph);
    if (trace) {
        *trace = traceOf(graph, subdivision);
        for (int vertex = 0; vertex < trace->vertexCount; ++vertex)
            trace->points[vertex].side = sides[vertex];
    }
    return cutOf(graph, subdivision);
}

Cut cutStraight(const Polygon& polygon, const Segment& line, CutTrace* trace)
{
    const Blade blade(line);
    if (!isInRange(line.from) || !isInRange(line.to) || blade.length() <= onCutTolerance ||
        polygon.outline.size() < 3) {
        if (trace)
            *trace = {.miss = Miss::Misses};
        return {};
    }
    if (polygon.holes.empty()) {
        if (std::optional<Cut> cut = cutConvex(polygon.outline, blade, trace))
            return std::move(*cut);
    }
    Cut cut;
    const auto walk = [&] { cut = cutByWalking(polygon, blade, trace); };
    if (isInRange(polygon) && work::finishesWithin(work::limit, walk))
        return cut;
    if (trace)
        *trace = {.miss = Miss::SeparatesNothing};
    return {};
}

} // namespace

Cut cutPolygon(const Polygon& polygon, const Segment& line)
{
    return cutStraight(polygon, line, nullptr);
}

Cut cutPolygon(const Polygon& polygon, const Segment& line, CutTrace& trace)
{
    return cutStraight(polygon, line, &trace);
}

} // namespace kerf
