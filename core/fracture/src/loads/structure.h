#pragma once

#include "cholesky/cholesky.h"
#include "model/body.h"

#include <unordered_map>

namespace kerf::fracture {

/// A rigid part: a piece, or a stretch of a long one. Its unknowns are x, y and its angle.
struct Node {
    MassProperties mass;
    int group = 0; ///< Its cluster's place among those of a free body.
    bool isGone = false;
};

/// A short elastic beam: a bond or a stretch of one, or a section across a long piece.
struct Beam {
    std::array<int, 2> nodes{}; ///< -1 for what is held.
    std::array<int, 2> pieces{};
    int bond = -1; ///< -1 for a section.
    Segment chord; ///< With the first node on its left.
    double width = 0;
    /// Two across the chord, whose forces give its pull and its moment, and one along it.
    std::array<LinearSpring, 3> springs;
    std::array<bool, 3> isEngaged{};
    bool isCracked = false;
    bool isGone = false;
    bool isSpared = false; ///< A section that would only cut off a sliver.
};

/// A body as rigid nodes joined by beams, whose stiffness is kept factored as bonds break and pieces leave.
/// Of a fixed body it has only the clusters that are held.
class Structure {
public:
    explicit Structure(const Body& body);

    std::vector<Node> nodes;
    std::vector<Beam> beams;
    int groupCount = 0; ///< Zero for a fixed body.

    /// -1 if the piece is held, or not part of it.
    int nodeAt(int piece, Vec2 point) const;
    /// The pieces must make up whole clusters. False if the rest is better built anew.
    bool shed(const std::vector<int>& pieces);
    /// Lets go of what has broken since the last call. A crack starts open.
    void followBonds(const Graph& graph);
    void engage(Beam& beam, size_t spring, bool isEngaged);
    /// Turns forces into motion. False if the structure does not hold together.
    bool solve(std::vector<double>& values);

private:
    // How a piece is divided along its length.
    struct Stretches {
        int firstNode = -1;
        int count = 1;
        Vec2 axis;
        double start = 0;
        double step = 0;
    };

    void addNodes(const Graph& graph, int number, int group);
    void addBond(Graph& graph, int number);
    void addBeam(const Graph& graph, Beam beam);
    void pin(int node);
    void change(const LinearSpring& spring);

    std::unordered_map<int, Stretches> m_stretches;
    std::vector<int> m_pins;
    std::vector<LinearSpring> m_changes; ///< That the factor does not have yet.
    Cholesky m_factor;
    size_t m_goneCount = 0;
    bool m_isFactored = false;
    bool m_isSound = false;
};

} // namespace kerf::fracture
