#pragma once

#include <kerf/geometry/trace.h>

#include <cstdint>

// The half of a cut that is the same for a line, a path and a fracture pattern: from chords to pieces.

namespace kerf {

/// From one point to another, by index.
using Link = std::pair<int, int>;

/// A polygon with chords drawn in it. Links meet only at their ends.
struct ChordGraph {
    /// Rings that touch share a point.
    explicit ChordGraph(const Polygon& polygon);

    int add(Vec2 point);
    Ring ring(const std::vector<int>& indices) const;
    Segment segment(Link link) const { return {points[link.first], points[link.second]}; }

    std::vector<Vec2> points; ///< The polygon's vertices come first.
    int vertexCount = 0;
    std::vector<Link> border; ///< The solid is on the left.
    std::vector<Link> chords; ///< The solid is on both sides.
};

struct Face {
    std::vector<int> outline; ///< Starts at the leftmost point.
    std::vector<std::vector<int>> holes;
};

struct Subdivision {
    std::vector<Face> faces;  ///< Empty if the chords divide nothing.
    std::vector<Link> chords; ///< Those that part two faces, in their first order.
    int joinedSlivers = 0;
};

/// Walks round each face. Drops the chords that separate nothing or only a sliver, and the new points that only they
/// needed. While there are more than `mostFaces`, the smallest join a neighbor as slivers do.
Subdivision subdivide(const ChordGraph& graph, size_t mostFaces = SIZE_MAX);

Cut cutOf(const ChordGraph& graph, const Subdivision& subdivision);

/// The record of the walk. A vertex gets the side of the piece that holds it.
CutTrace traceOf(const ChordGraph& graph, const Subdivision& subdivision);

} // namespace kerf
