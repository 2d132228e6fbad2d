#include "cut/blade.h"

#include <array>

namespace kerf {
namespace {

struct CutPoint {
    Vec2 at;
    int vertex = -1;
    size_t next = 0; // The first vertex past it.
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
            const CutPoint point = side == Side::On
                                       ? CutPoint{at, static_cast<int>(i), i + 1 < outline.size() ? i + 1 : 0}
                                       : CutPoint{meetingPoint(edge, blade.line()), -1, i};
            if (count == found.size() || !blade.reaches(point.at, edge))
                return std::nullopt;
            found[count++] = point;
        }
        before = at;
        sideBefore = side;
    }
    if (count != found.size())
        return std::nullopt;
    if (dot(found[1].at - found[0].at, blade.line().to - blade.line().from) < 0)
        std::swap(found[0], found[1]);
    return found;
}

// The border from one cut point on to the other, starting at its leftmost point.
Ring borderBetween(const Ring& outline, const CutPoint& from, const CutPoint& to)
{
    const size_t end = to.vertex >= 0 ? to.vertex : to.next;
    const size_t between = end >= from.next ? end - from.next : end + outline.size() - from.next;
    const auto forEachPoint = [&](auto visit) {
        visit(from.at);
        for (size_t vertex = from.next; vertex != from.next + between; ++vertex)
            visit(outline[vertex < outline.size() ? vertex : vertex - outline.size()]);
        visit(to.at);
    };
    Vec2 leftmost = from.at;
    size_t beforeLeftmost = 0;
    size_t count = 0;
    forEachPoint([&](Vec2 point) {
        if (point.x <= leftmost.x && (point.x < leftmost.x || point.y < leftmost.y)) {
            leftmost = point;
            beforeLeftmost = count;
        }
        ++count;
    });
    Ring ring(count);
    size_t slot = count - beforeLeftmost;
    forEachPoint([&](Vec2 point) {
        slot = slot == count ? 0 : slot;
        ring[slot++] = point;
    });
    return ring;
}

// Whether every corner turns left by far more than rounding, and the ring is far from being a sliver.
bool isPlump(const Ring& ring)
{
    double leastTurn = std::numeric_limits<double>::infinity();
    double squaredEdges = 0;
    double twiceArea = 0;
    Vec2 at = ring.back();
    Vec2 incoming = at - ring[ring.size() - 2];
    for (const Vec2 after : ring) {
        const Vec2 outgoing = after - at;
        leastTurn = std::min(leastTurn, cross(incoming, outgoing));
        squaredEdges += dot(outgoing, outgoing);
        twiceArea += cross(at - ring.front(), outgoing);
        incoming = outgoing;
        at = after;
    }
    // At least the square of the perimeter. A convex ring has room for a disc of twice its area over its perimeter.
    const double squaredRim = squaredEdges * static_cast<double>(ring.size());
    // In meters: just over the disc of `isSliver`, so that nothing which passes here is a sliver.
    constexpr double ampleWidth = 0.03;
    return leastTurn > 1e-12 * squaredRim && twiceArea * twiceArea > ampleWidth * ampleWidth * squaredRim;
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
    const auto ends = findCutPoints(outline, blade);
    if (!ends)
        return std::nullopt;

    const auto& [p, q] = *ends;
    // The pieces show whether the other corners are convex.
    if ((p.vertex >= 0 || q.vertex >= 0) && !isConvex(outline))
        return std::nullopt;
    Cut cut{std::vector<Polygon>(2)};
    for (const Side side : {Side::Left, Side::Right}) {
        Polygon& piece = cut.pieces[side == Side::Left ? 0 : 1];
        piece.outline = side == Side::Left ? borderBetween(outline, q, p) : borderBetween(outline, p, q);
        // The sort would only find the order that the border already has.
        if (isPlump(piece.outline))
            continue;
        if (!isConvex(outline))
            return std::nullopt;
        std::vector<Vec2> group{p.at, q.at};
        std::ranges::copy_if(outline, std::back_inserter(group), [&](Vec2 at) { return blade.sideOf(at) == side; });
        piece.outline = orderCounterClockwise(group);
        // Rounding can dent a flat corner, and the sort by x is right only without dents.
        if (!isConvex(piece.outline) || isSliver(piece))
            return std::nullopt;
    }
    if (trace)
        *trace = traceMethod(outline, blade, *ends);
    return cut;
}

} // namespace kerf
