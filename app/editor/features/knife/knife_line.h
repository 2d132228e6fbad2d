#pragma once

#include <kerf/geometry/measure.h>

#include <optional>

namespace kerf {

/// The points that the user has placed, in the world. A closed loop repeats its first point at the end.
struct KnifeLine {
    std::vector<Vec2> points;

    bool isLoop() const { return points.size() > 3 && points.front() == points.back(); }
    /// The nearest point within `reach`.
    std::optional<size_t> pointAt(Vec2 at, double reach) const;
    bool passes(Vec2 at, double reach) const;
    /// A loop stays closed.
    void movePoint(size_t index, Vec2 to);
    /// Without repeats in a row, and empty unless two points are left.
    std::vector<Vec2> path() const;
    /// `path`, with both ends carried on until they are clear of the box. A loop has no ends.
    std::vector<Vec2> pathThrough(const Box& box) const;
};

} // namespace kerf
