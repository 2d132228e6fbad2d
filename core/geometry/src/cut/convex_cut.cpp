#include "cut/blade.h"

#include <array>

namespace kerf {
namespace {

struct CutPoint {
    Vec2 at;
    int vertex = -1;
};

// P and Q, if the outline meets the line exactly twice, within the blade's reach.
std::optional<std::array<CutPoint, 2>> findCutPoints(const Ring& outline, const Blade& blade)
{
    std::array<CutPoint, 2> found;
    size_t count = 0;
    Vec2 before = outline.back();
    Side sideBefore = blade.sideOf(before);
    for (size_t i = 0; i < outline.size(); ++i) {
        const Vec2 at = outline[i];
        const Side side = blade.sideOf(at);
        if (side == Side::On || (sideBefore != Side::On && side != sideBefore)) {
            const Segment edge{side == Side::On ? at : before, at};
            const CutPoint point =
                side == Side::On ? CutPoint{at, static_cast<int>(i)} : CutPoint{meetingPoint(edge, blade.line())};
            if (count == found.size() || !blade.reaches(point.at, edge))
                return std::nullopt;
            found[count++] = point;
        }
        before = at;
        sideBefore = side;
    }
    if (count != found.size())
        return std::nullopt;
    if (blade.along(found[1].at) < blade.along(found[0].at))
        std::swap(found[0], found[1]);
    return found;
}

CutTrace traceMethod(const Ring& outline, const Blade& blade, const std::array<CutPoint, 2>& ends)
{
    CutTrace trace{.usedConvexMethod = true, .vertexCount = static_cast<int>(outline.size())};
    std::vector<Vec2> points = outline;
    for (const CutPoint& end : ends) {
        trace.cutPoints.push_back(end.vertex >= 0 ? end.vertex : static_cast<int>(points.size()));
        if (end.vertex < 0)
            points.push_back(end.at);
    }
    trace.chords = {{trace.cutPoints[0], trace.cutPoints[1]}};
    for (size_t i = 0; i < points.size(); ++i) {
        const Side side = i < outline.size() ? blade.sideOf(points[i]) : Side::On;
        trace.points.push_back({points[i], det(ends[0].at, ends[1].at, points[i]), side});
    }
    for (const Side side : {Side::Left, Side::Right}) {
        std::vector<int> group = trace.cutPoints;
        for (int vertex = 0; vertex < trace.vertexCount; ++vertex) {
            if (trace.points[vertex].side == side)
                group.push_back(vertex);
        }
        trace.pieces.push_back(orderGroup(points, std::move(group)));
        trace.pieces.back().side = side;
    }
    return trace;
}

} // namespace

std::optional<Cut> cutConvex(const Ring& outline, const Blade& blade, CutTrace* trace)
{
    const auto ends = isConvex(outline) ? findCutPoints(outline, blade) : std::nullopt;
    if (!ends)
        return std::nullopt;

    Cut cut;
    cut.pieces.reserve(2);
    std::vector<Vec2> group;
    group.reserve(outline.size() + 2);
    for (const Side side : {Side::Left, Side::Right}) {
        group.assign({(*ends)[0].at, (*ends)[1].at});
        std::ranges::copy_if(outline, std::back_inserter(group),
                             [&](Vec2 point) { return blade.sideOf(point) == side; });
        const Polygon& piece = cut.pieces.emplace_back(Polygon{orderCounterClockwise(group)});
        // Rounding can dent a flat corner, and the sort by x is right only without dents.
        if (!isConvex(piece.outline) || isSliver(piece))
            return std::nullopt;
    }
    if (trace)
        *trace = traceMethod(outline, blade, *ends);
    return cut;
}

} // namespace kerf
