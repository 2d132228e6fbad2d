#pragma once

#include <kerf/base/random.h>
#include <kerf/geometry/triangulation.h>

namespace kerf::partitioning {

/// A constrained Delaunay triangulation inside one large triangle. Half-edges 3t, 3t + 1 and 3t + 2 make triangle t.
class DelaunayMesh {
public:
    /// The points must be finite.
    explicit DelaunayMesh(const std::vector<Vec2>& points);

    /// Makes the segment between two of the points a border, with the solid on its left. Fails if it crosses another,
    /// or if the work runs out.
    bool addBorder(int fromPoint, int toPoint);

    /// The triangles that the borders wind round counter-clockwise.
    Triangulation solid() const;

private:
    static constexpr int frameVertices = 3;

    struct HalfEdge {
        int origin = 0;
        int twin = -1;
        int winding = 0; ///< How many borders run along it, less those that run against it.
    };

    static int next(int edge) { return edge % 3 == 2 ? edge - 2 : edge + 1; }
    static int previous(int edge) { return edge % 3 == 0 ? edge + 2 : edge - 1; }
    int origin(int edge) const { return m_edges[edge].origin; }
    int twin(int edge) const { return m_edges[edge].twin; }
    int side(int from, int to, int vertex) const;
    int findEdge(int from, int to) const;

    void place(int edge, HalfEdge value);
    int locate(Vec2 point, int edge);
    int insert(Vec2 point, int nearVertex);
    bool canFlip(int edge) const;
    void flip(int edge);
    void restoreDelaunay();
    int clearWay(int from, int to);
    void flipAway(std::vector<std::pair<int, int>> crossed, int from, int to);

    std::vector<Vec2> m_vertices;
    std::vector<int> m_edgeFromVertex;
    std::vector<int> m_vertexOfPoint;
    std::vector<HalfEdge> m_edges;
    std::vector<int> m_suspects;
    LinearRandom m_random;
};

} // namespace kerf::partitioning
