#pragma once

#include <kerf/geometry/subdivision.h>

#include <span>

namespace kerf {

/// Finds the faces of a chord graph by walking its links with the solid on the left, turning as far left as possible
/// at each point.
class FaceWalk {
public:
    explicit FaceWalk(const ChordGraph& graph);

    /// Finds the faces anew, dropping the chords that have the same face on both sides.
    /// Returns false if links cross, which only an invalid polygon can cause, or if the work runs out.
    bool walk();

    std::vector<Face>& faces() { return m_faces; }
    bool isDropped(size_t chord) const { return m_steps[forward(chord)].isDropped; }
    void drop(size_t chord) { m_steps[forward(chord)].isDropped = m_steps[forward(chord) + 1].isDropped = true; }
    /// The faces on the left and the right of a chord.
    std::pair<int, int> facesBeside(size_t chord) const;

private:
    // A link, in the direction in which it is walked.
    struct Step {
        int from = 0;
        int to = 0;
        int nextOut = -1; // Another step from the same point.
        int cycle = -1;
        bool isDropped = false;
    };
    struct Cycle {
        size_t first = 0; // In m_cyclePoints.
        size_t size = 0;
        bool repeatsPoint = false;
        int face = -1;
    };

    std::span<const int> pointsOf(const Cycle& cycle) const { return {&m_cyclePoints[cycle.first], cycle.size}; }
    size_t forward(size_t chord) const { return m_graph.border.size() + 2 * chord; }
    int nextAfter(int link) const;
    bool findCycles();
    bool dropBridges();
    bool gatherFaces();
    bool placeIslands(const std::vector<int>& islands);
    void addLoops(const Cycle& cycle, Face& face);

    const ChordGraph& m_graph;
    std::vector<Step> m_steps;   // The border, then each chord forward and back.
    std::vector<int> m_firstOut; // For each point, the head of its list of steps.
    std::vector<Cycle> m_cycles;
    std::vector<int> m_cyclePoints;
    std::vector<int> m_placeInLoop; // For each point; -1 between calls.
    std::vector<Face> m_faces;
};

} // namespace kerf
