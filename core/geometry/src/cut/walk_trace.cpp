#include <kerf/geometry/measure.h>
#include <kerf/geometry/subdivision.h>

#include <map>
#include <set>

namespace kerf {
namespace {

// The trace leaves out the graph's new points that no chord uses, so it numbers the others anew.
std::vector<int> addPoints(const ChordGraph& graph, const Subdivision& subdivision, CutTrace& trace)
{
    std::vector<int> traced(graph.points.size(), -1);
    for (int vertex = 0; vertex < graph.vertexCount; ++vertex) {
        traced[vertex] = vertex;
        trace.points.push_back({graph.points[vertex]});
    }
    std::vector<bool> isListed(graph.points.size());
    for (const auto& [from, to] : subdivision.chords) {
        for (const int point : {from, to}) {
            if (traced[point] < 0) {
                traced[point] = static_cast<int>(trace.points.size());
                trace.points.push_back({graph.points[point]});
            }
            if (!isListed[point])
                trace.cutPoints.push_back(traced[point]);
            isListed[point] = true;
        }
        trace.chords.emplace_back(traced[from], traced[to]);
    }
    return traced;
}

// `piece` has its rings. It lies on the side of the cut that it borders most.
void addWalk(PieceTrace& piece, const CutTrace& trace, const std::set<Link>& chords)
{
    double leftward = 0;
    const auto followsCut = [&](int from, int to) {
        const int direction = static_cast<int>(chords.count({from, to})) - static_cast<int>(chords.count({to, from}));
        leftward += direction * distance(trace.points[from].at, trace.points[to].at);
        return direction != 0;
    };
    const std::vector<int>& order = piece.order;
    for (size_t slot = 0; slot < order.size(); ++slot) {
        const bool alongCut = followsCut(order[(slot + order.size() - 1) % order.size()], order[slot]);
        const Placement way = alongCut ? Placement::AlongCut : Placement::AlongBorder;
        piece.steps.push_back({order[slot], slot == 0 ? Placement::Start : way, static_cast<int>(slot)});
    }
    for (const std::vector<int>& hole : piece.holes) {
        for (size_t i = 0; i < hole.size(); ++i)
            followsCut(hole[i], hole[(i + 1) % hole.size()]);
    }
    piece.side = leftward >= 0 ? Side::Left : Side::Right;
}

void addSides(CutTrace& trace)
{
    // By place, because rings that touch have a vertex each at one place, and the walk uses only the first.
    std::map<Vec2, Side> sides;
    for (const int point : trace.cutPoints)
        sides.emplace(trace.points[point].at, Side::On);
    for (const PieceTrace& piece : trace.pieces) {
        for (const int point : piece.order)
            sides.emplace(trace.points[point].at, piece.side);
        for (const std::vector<int>& hole : piece.holes) {
            for (const int point : hole)
                sides.emplace(trace.points[point].at, piece.side);
        }
    }
    const Vec2 p = trace.points[trace.cutPoints.front()].at;
    const Vec2 q = trace.points[trace.cutPoints.back()].at;
    for (TracedPoint& point : trace.points) {
        point.det = det(p, q, point.at);
        point.side = sides[point.at];
    }
}

} // namespace

CutTrace traceOf(const ChordGraph& graph, const Subdivision& subdivision)
{
    if (subdivision.faces.empty())
        return {.miss = subdivision.joinedSlivers > 0 ? Miss::OnlySlivers : Miss::SeparatesNothing};

    CutTrace trace{.vertexCount = graph.vertexCount};
    const std::vector<int> traced = addPoints(graph, subdivision, trace);
    const std::set<Link> chords(trace.chords.begin(), trace.chords.end());
    std::vector<int> collectRank(trace.points.size());
    for (size_t point = 0; point < collectRank.size(); ++point)
        collectRank[point] = static_cast<int>(trace.cutPoints.size() + point);
    for (size_t i = 0; i < trace.cutPoints.size(); ++i)
        collectRank[trace.cutPoints[i]] = static_cast<int>(i);

    for (Face face : subdivision.faces) {
        forEachRing(face, [&](std::vector<int>& ring) {
            for (int& point : ring)
                point = traced[point];
        });
        PieceTrace piece{.collected = face.outline, .order = face.outline, .holes = std::move(face.holes)};
        std::ranges::sort(piece.collected, {}, [&](int point) { return collectRank[point]; });
        addWalk(piece, trace, chords);
        trace.pieces.push_back(std::move(piece));
    }
    addSides(trace);
    return trace;
}

} // namespace kerf
