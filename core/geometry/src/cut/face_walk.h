#pragma once

#include <kerf/geometry/detail/subdivision.h>

namespace kerf {

/// Finds the faces of a chord graph by walking its links with the solid on the left, turning as far left as possible
/// at each point.
class FaceWalk {
public:
    explicit FaceWalk(const ChordGraph& graph);

    /// Finds the faces anew, dropping the chords that have the same face on both sides.
    /// Returns false if links cross, which only an invalid polygon can cause.
    bool walk();

    std::vector<Face>& faces() { return m_faces; }
    bool isDropped(size_t chord) const { return m_isDropped[forward(chord)]; }
    void drop(size_t chord) { m_isDropped[forward(chord)] = m_isDropped[forward(chord) + 1] = true; }
    /// The faces on the left and the right of a chord.
    std::pair<int, int> facesBeside(size_t chord) const;

private:
    size_t forward(size_t chord) const { return m_graph.border.size() + 2 * chord; }
    int nextAfter(int link) const;
    bool findCycles();
    bool dropBridges();
    bool gatherFaces();
    bool placeIslands(const std::vector<int>& islands);
    void addLoops(const std::vector<int>& cycle, Face& face);

    const ChordGraph& m_graph;
    std::vector<Link> m_links; // The border, then each chord forward and back.
    std::vector<bool> m_isDropped;
    std::vector<int> m_firstOut; // For each point, the head of its list in m_nextOut.
    std::vector<int> m_nextOut;
    std::vector<int> m_cycleOfLink;
    std::vector<std::vector<int>> m_cycles; // As points.
    std::vector<int> m_faceOfCycle;
    std::vector<int> m_placeInLoop;
    std::vector<Face> m_faces;
};

} // namespace kerf
