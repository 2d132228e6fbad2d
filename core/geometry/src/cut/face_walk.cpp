#include "cut/face_walk.h"

#include <kerf/geometry/box_tree.h>
#include <kerf/geometry/disjoint_sets.h>

namespace kerf {
namespace {

// Sweeping clockwise round `at` from the way back: the right half, straight on, the left half, the way back itself.
int sweepSector(Vec2 at, Vec2 back, Vec2 to)
{
    // Spares the slow, exact path of `orientation` for the commonest tie.
    if (to == back)
        return 3;
    if (const int side = orientation(at, back, to); side != 0)
        return side < 0 ? 0 : 2;
    return dot(back - at, to - at) < 0 ? 1 : 3;
}

bool isCounterClockwise(const ChordGraph& graph, std::span<const int> ring)
{
    double twiceArea = 0;
    for (size_t i = 2; i < ring.size(); ++i)
        twiceArea += det(graph.points[ring[0]], graph.points[ring[i - 1]], graph.points[ring[i]]);
    return twiceArea > 0;
}

} // namespace

FaceWalk::FaceWalk(const ChordGraph& graph)
    : m_graph(graph), m_steps(graph.border.size() + 2 * graph.chords.size()), m_firstOut(graph.points.size(), -1),
      m_cyclePoints(m_steps.size()), m_placeInLoop(graph.points.size(), -1)
{
    int count = 0;
    const auto add = [&](int from, int to) {
        m_steps[count] = {from, to, m_firstOut[from]};
        m_firstOut[from] = count++;
    };
    for (const auto& [from, to] : graph.border)
        add(from, to);
    for (const auto& [from, to] : graph.chords) {
        add(from, to);
        add(to, from);
    }
    m_cycles.reserve(graph.chords.size() + 1);
}

bool FaceWalk::walk()
{
    return findCycles() && (!dropBridges() || findCycles()) && gatherFaces();
}

std::pair<int, int> FaceWalk::facesBeside(size_t chord) const
{
    return {m_cycles[m_steps[forward(chord)].cycle].face, m_cycles[m_steps[forward(chord) + 1].cycle].face};
}

int FaceWalk::nextAfter(int link) const
{
    const Vec2 back = m_graph.points[m_steps[link].from];
    const Vec2 at = m_graph.points[m_steps[link].to];
    const auto comesFirst = [&](int a, int b) {
        const Vec2 towardA = m_graph.points[m_steps[a].to];
        const Vec2 towardB = m_graph.points[m_steps[b].to];
        const int sectorA = sweepSector(at, back, towardA);
        const int sectorB = sweepSector(at, back, towardB);
        return sectorA != sectorB ? sectorA < sectorB : orientation(at, towardA, towardB) < 0;
    };
    int best = -1;
    for (int out = m_firstOut[m_steps[link].to]; out >= 0; out = m_steps[out].nextOut) {
        work::spend(10);
        if (!m_steps[out].isDropped && (best < 0 || comesFirst(out, best)))
            best = out;
    }
    return best;
}

bool FaceWalk::findCycles()
{
    work::spend(20 * m_steps.size());
    m_cycles.clear();
    for (Step& step : m_steps)
        step.cycle = -1;
    size_t walked = 0;
    for (int start = 0; start < static_cast<int>(m_steps.size()); ++start) {
        if (m_steps[start].isDropped || m_steps[start].cycle >= 0)
            continue;
        const int number = static_cast<int>(m_cycles.size());
        Cycle cycle{walked};
        int link = start;
        do {
            if (link < 0 || m_steps[link].cycle >= 0 || work::exhausted())
                return false;
            Step& step = m_steps[link];
            for (int out = m_firstOut[step.from]; out >= 0; out = m_steps[out].nextOut)
                cycle.repeatsPoint = cycle.repeatsPoint || m_steps[out].cycle == number;
            step.cycle = number;
            m_cyclePoints[walked++] = step.from;
            const int onward = m_firstOut[step.to];
            const bool isOnlyWay = onward >= 0 && m_steps[onward].nextOut < 0 && !m_steps[onward].isDropped;
            link = isOnlyWay ? onward : nextAfter(link);
        } while (link != start);
        cycle.size = walked - cycle.first;
        m_cycles.push_back(cycle);
    }
    return true;
}

bool FaceWalk::dropBridges()
{
    bool droppedAny = false;
    for (size_t chord = 0; chord < m_graph.chords.size(); ++chord) {
        if (!isDropped(chord) && m_steps[forward(chord)].cycle == m_steps[forward(chord) + 1].cycle) {
            drop(chord);
            droppedAny = true;
        }
    }
    return droppedAny;
}

bool FaceWalk::gatherFaces()
{
    m_faces.clear();
    m_faces.reserve(m_cycles.size());
    std::vector<int> islands;
    for (size_t cycle = 0; cycle < m_cycles.size(); ++cycle) {
        if (isCounterClockwise(m_graph, pointsOf(m_cycles[cycle]))) {
            m_cycles[cycle].face = static_cast<int>(m_faces.size());
            if (const auto points = pointsOf(m_cycles[cycle]); !m_cycles[cycle].repeatsPoint)
                m_faces.push_back({{points.begin(), points.end()}});
            else
                addLoops(m_cycles[cycle], m_faces.emplace_back());
        } else {
            islands.push_back(static_cast<int>(cycle));
        }
    }
    return std::ranges::none_of(m_faces, [](const Face& face) { return face.outline.empty(); }) &&
           (islands.empty() || placeIslands(islands));
}

// An island is a clockwise cycle. It is a hole of the smallest face round it that it is not itself connected to.
bool FaceWalk::placeIslands(const std::vector<int>& islands)
{
    DisjointSets connected(m_graph.points.size());
    for (const Cycle& cycle : m_cycles) {
        for (const int point : pointsOf(cycle))
            connected.join(point, pointsOf(cycle).front());
    }
    std::vector<Ring> outlines;
    std::vector<Box> boxes;
    std::vector<double> areas;
    for (const Face& face : m_faces) {
        boxes.push_back(bounds(outlines.emplace_back(m_graph.ring(face.outline))));
        areas.push_back(signedArea(outlines.back()));
    }
    const BoxTree tree(boxes);
    for (const int island : islands) {
        const int point = pointsOf(m_cycles[island]).front();
        const Vec2 at = m_graph.points[point];
        int& owner = m_cycles[island].face;
        tree.search({at, at}, [&](int face) {
            if ((owner >= 0 && areas[face] >= areas[owner]) ||
                connected.find(m_faces[face].outline.front()) == connected.find(point))
                return;
            work::spend(outlines[face].size() / 2);
            if (contains(outlines[face], at))
                owner = face;
        });
        if (owner < 0)
            return false;
        addLoops(m_cycles[island], m_faces[owner]);
    }
    return true;
}

// A cycle that passes a point twice is several rings that touch there.
void FaceWalk::addLoops(const Cycle& cycle, Face& face)
{
    std::vector<int> open;
    open.reserve(cycle.size);
    const auto closeLoopFrom = [&](int start) {
        std::vector<int> loop(open.begin() + start, open.end());
        open.resize(start);
        for (const int point : loop)
            m_placeInLoop[point] = -1;
        if (face.outline.empty() && isCounterClockwise(m_graph, loop))
            face.outline = std::move(loop);
        else
            face.holes.push_back(std::move(loop));
    };
    for (const int point : pointsOf(cycle)) {
        if (m_placeInLoop[point] >= 0)
            closeLoopFrom(m_placeInLoop[point]);
        m_placeInLoop[point] = static_cast<int>(open.size());
        open.push_back(point);
    }
    closeLoopFrom(0);
}

} // namespace kerf
