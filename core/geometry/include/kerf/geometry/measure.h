#pragma once

#include <kerf/geometry/polygon.h>

#include <algorithm>
#include <limits>

namespace kerf {

/// An axis-aligned box. The default one is empty.
struct Box {
    Vec2 min{std::numeric_limits<double>::infinity(), std::numeric_limits<double>::infinity()};
    Vec2 max{-std::numeric_limits<double>::infinity(), -std::numeric_limits<double>::infinity()};

    bool isEmpty() const { return min.x > max.x; }
    Vec2 size() const { return max - min; }
    Vec2 center() const { return (min + max) / 2; }
    Box grown(double margin) const { return {min - Vec2{margin, margin}, max + Vec2{margin, margin}}; }
    void add(Vec2 point) { add(Box{point, point}); }
    void add(const Box& other)
    {
        min = {std::min(min.x, other.min.x), std::min(min.y, other.min.y)};
        max = {std::max(max.x, other.max.x), std::max(max.y, other.max.y)};
    }
    bool overlaps(const Box& other) const
    {
        return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y && other.min.y <= max.y;
    }
    bool contains(Vec2 point) const { return overlaps({point, point}); }
    bool operator==(const Box&) const = default;
};

Box bounds(const Segment& segment);
Box bounds(const Ring& points);

/// Whether the endless line through the segment meets the box, once that is grown by `margin`.
inline bool lineMeets(const Segment& line, const Box& box, double margin)
{
    const Vec2 along = line.to - line.from;
    const Vec2 half = box.size() / 2 + Vec2{margin, margin};
    return std::abs(cross(along, box.center() - line.from)) <= std::abs(along.x) * half.y + std::abs(along.y) * half.x;
}

/// Whether the segment meets the box, once that is grown by `margin`.
bool meets(const Segment& segment, const Box& box, double margin);

/// Whether each coordinate is a number small enough to calculate with: under 10,000 km.
inline bool isInRange(Vec2 point)
{
    constexpr double farthest = 1e7;
    return std::abs(point.x) < farthest && std::abs(point.y) < farthest;
}

bool isInRange(const Polygon& polygon);

/// The nearest 32-bit float.
double roundedToFloat(double value);
Ring roundedToFloats(Ring points);

/// Calls `visit` with the outline, then with each hole.
template <class SomePolygon, class Visit>
void forEachRing(SomePolygon& polygon, Visit visit)
{
    visit(polygon.outline);
    for (auto& hole : polygon.holes)
        visit(hole);
}

/// The edges of the outline, then of each hole. Edge i starts at vertex i.
std::vector<Segment> edgesOf(const Polygon& polygon);

/// The segments of an open path.
std::vector<Segment> segmentsOf(const std::vector<Vec2>& path);

size_t vertexCount(const Polygon& polygon);
double perimeter(const Polygon& polygon);
bool contains(const Ring& ring, Vec2 point);

/// Whether the ring goes round once, counter-clockwise, and never turns right by more than rounding explains.
bool isConvex(const Ring& ring);

/// How far the vertex lies to the right of the line through its neighbors: positive at a convex corner of a
/// counter-clockwise ring, and 0 if the neighbors coincide.
double bulgeAt(const Ring& ring, size_t index);

/// The exact sign of det(p, q, v): 1 for left, -1 for right, 0 for on the line.
int orientation(Vec2 p, Vec2 q, Vec2 v);

/// How far along the segment its nearest point to `point` lies, from 0 to 1.
double nearestShare(const Segment& segment, Vec2 point);
Vec2 nearestPoint(const Segment& segment, Vec2 point);
double distance(const Segment& segment, Vec2 point);
double distanceToBorder(const Polygon& polygon, Vec2 point);

/// Whether the segments cross at a point that is an end of neither.
bool crossProperly(const Segment& a, const Segment& b);

/// Where `segment` meets the line through `line`. They must not be parallel.
Vec2 meetingPoint(const Segment& segment, const Segment& line);

/// A point well inside the polygon, also where its centroid is not.
Vec2 interiorPoint(const Polygon& polygon);

Ring toWorld(Ring points, const Pose& pose);
Ring toLocal(Ring points, const Pose& pose);
Polygon toWorld(Polygon polygon, const Pose& pose);
Ring translated(Ring points, Vec2 by);
Polygon translated(Polygon polygon, Vec2 by);

} // namespace kerf
