#pragma once

#include "strips/patch.h"

#include <kerf/geometry/box_tree.h>
#include <kerf/runtime/layout.h>

#include <deque>

namespace kerf::strips {

/// Points this close are one, in meters. It is far more than cuts move a border, and far less than a pixel.
inline constexpr double sameness = 1e-4;

/// For the edges of one body, and again for its meshes.
inline constexpr work::Steps mostSteps = 200'000'000;

/// A stretch of a body's outline, with the solid on its left.
struct Face {
    Segment line;
    const Surface* surface = nullptr;
};

/// A body's polygons and circles as one area. The body must outlive it.
class Solid {
public:
    explicit Solid(const LayoutBody& body);

    /// The stretches of the shapes' edges that no other shape covers.
    const std::vector<Face>& faces() const { return m_faces; }
    /// The parts of the patch that lie in the area.
    std::vector<Patch> clip(const Patch& patch);

private:
    struct Triangles {
        std::vector<Ring> rings;
        BoxTree tree;
    };
    struct Shape {
        const Polygon* polygon = nullptr;
        const Surface* surface = nullptr;
        std::optional<Triangles> triangles; ///< Made when they are first needed, as are the edges.
        std::optional<EdgeIndex> edges;
    };

    bool holds(int shape, Vec2 point);
    bool hides(int shape, int other) const;
    const Triangles& trianglesOf(int shape);
    void findFaces();
    void addFaces(const Segment& edge, int shape, std::vector<double> shares);
    bool isCrossed(const Ring& corners) const;

    std::deque<Polygon> m_circles;
    std::vector<Shape> m_shapes;
    std::optional<BoxTree> m_shapeTree;
    std::vector<Face> m_faces;
    std::optional<BoxTree> m_faceTree;
};

std::vector<Segment> linesOf(const std::vector<Face>& faces);

} // namespace kerf::strips
