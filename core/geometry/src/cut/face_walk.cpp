#include "cut/face_walk.h"

#include <kerf/geometry/detail/box_tree.h>
#include <kerf/geometry/detail/disjoint_sets.h>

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

} // namespace

FaceWalk::FaceWalk(const ChordGraph& graph)
    : m_graph(graph), m_links(graph.border), m_firstOut(graph.points.size(), -1), m_placeInLoop(graph.points.size(), -1)
{
    for (const auto& [from, to] : graph.chords) {
        m_links.emplace_back(from, to);
        m_links.emplace_back(to, from);
    }
    m_isDropped.resize(m_links.size());
    m_nextOut.resize(m_links.size());
    for (size_t link = 0; link < m_links.size(); ++link)
        m_nextOut[link] = std::exchange(m_firstOut[m_links[link].first], static_cast<int>(link));
}

bool FaceWalk::walk()
{
    return findCycles() && (!dropBridges() || findCycles()) && gatherFaces();
}

std::pair<int, int> FaceWalk::facesBeside(size_t chord) const
{
    return {m_faceOfCycle[m_cycleOfLink[forward(chord)]], m_faceOfCycle[m_cycleOfLink[forward(chord) + 1]]};
}

int FaceWalk::nextAfter(int link) const
{
    const Vec2 back = m_graph.points[m_links[link].first];
    const Vec2 at = m_graph.points[m_links[link].second];
    const auto comesFirst = [&](int a, int b) {
        const Vec2 towardA = m_graph.points[m_links[a].second];
        const Vec2 towardB = m_graph.points[m_links[b].second];
        const int sectorA = sweepSector(at, back, towardA);
        const int sectorB = sweepSector(at, back, towardB);
        return sectorA != sectorB ? sectorA < sectorB : orientation(at, towardA, towardB) < 0;
    };
    int best = -1;
    for (int out = m_firstOut[m_links[link].second]; out >= 0; out = m_nextOut[out]) {
        if (!m_isDropped[out] && (best < 0 || comesFirst(out, best)))
            best = out;
    }
    return best;
}

bool FaceWalk::findCycles()
{
    m_cycles.clear();
    m_cycleOfLink.assign(m_links.size(), -1);
    for (int start = 0; start < static_cast<int>(m_links.size()); ++start) {
        if (m_isDropped[start] || m_cycleOfLink[start] >= 0)
            continue;
        std::vector<int> cycle;
        int link = start;
        do {
            if (link < 0 || m_cycleOfLink[link] >= 0)
                return false;
            m_cycleOfLink[link] = static_cast<int>(m_cycles.size());
            cycle.push_back(m_links[link].first);
            link = nextAfter(link);
        } while (link != start);
        m_cycles.push_back(std::move(cycle));
    }
    return true;
}

bool FaceWalk::dropBridges()
{
    bool droppedAny = false;
    for (size_t chord = 0; chord < m_graph.chords.size(); ++chord) {
        if (!isDropped(chord) && m_cycleOfLink[forward(chord)] == m_cycleOfLink[forward(chord) + 1]) {
            drop(chord);
            droppedAny = true;
        }
    }
    return droppedAny;
}

bool FaceWalk::gatherFaces()
{
    m_faces.clear();
    m_faceOfCycle.assign(m_cycles.size(), -1);
    std::vector<int> islands;
    for (size_t cycle = 0; cycle < m_cycles.size(); ++cycle) {
        if (signedArea(m_graph.ring(m_cycles[cycle])) > 0) {
            m_faceOfCycle[cycle] = static_cast<int>(m_faces.size());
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
    for (const std::vector<int>& cycle : m_cycles) {
        for (const int point : cycle)
            connected.join(point, cycle.front());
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
        const int point = m_cycles[island].front();
        const Vec2 at = m_graph.points[point];
        int& owner = m_faceOfCycle[island];
        tree.search({at, at}, [&](int face) {
            if ((owner < 0 || areas[face] < areas[owner]) &&
                connected.find(m_faces[face].outline.front()) != connected.find(point) && contains(outlines[face], at))
                owner = face;
        });
        if (owner < 0)
            return false;
        addLoops(m_cycles[island], m_faces[owner]);
    }
    return true;
}

// A cycle that passes a point twice is several rings that touch there.
void FaceWalk::addLoops(const std::vector<int>& cycle, Face& face)
{
    std::vector<int> open;
    open.reserve(cycle.size());
    const auto closeLoopFrom = [&](int start) {
        std::vector<int> loop(open.begin() + start, open.end());
        open.resize(start);
        for (const int point : loop)
            m_placeInLoop[point] = -1;
        if (face.outline.empty() && signedArea(m_graph.ring(loop)) > 0)
            face.outline = std::move(loop);
        else
            face.holes.push_back(std::move(loop));
    };
    for (const int point : cycle) {
        if (m_placeInLoop[point] >= 0)
            closeLoopFrom(m_placeInLoop[point]);
        m_placeInLoop[point] = static_cast<int>(open.size());
        open.push_back(point);
    }
    closeLoopFrom(0);
}

} // namespace kerf
