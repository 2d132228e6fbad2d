#pragma once

#include "import/common/budget.h"

#include <unordered_map>

// Joins the shapes of a million tiles in time that grows in step with their number, which a general union does not:
// edges that run along each other in opposite directions cancel, and the rest are the outlines. The unit is a pixel.

namespace kerf {

/// How far from its layer's origin a tile may lie.
inline constexpr double farthestTilePixel = 2'000'000;

class OutlineSum {
public:
    /// Adds a valid polygon, moved by `at`. Its points are rounded to 1/256. Throws an Error if one lies too far out,
    /// or if the outlines so far have far more vertices than an import may.
    void add(const Polygon& polygon, Vec2 at = {});

    /// The union. Unless `mayOverlap`, the polygons must only touch. Those that share only a point stay apart.
    std::vector<Polygon> outlines(bool mayOverlap, ImportBudget& budget) const;

    struct Point {
        std::int32_t x = 0;
        std::int32_t y = 0;

        auto operator<=>(const Point&) const = default;
    };

private:
    /// Where edges of one direction start or end.
    struct End {
        Point direction;
        Point at;

        bool operator==(const End&) const = default;
    };
    struct Hash {
        size_t operator()(const End& end) const;
    };

    void addEdge(Point from, Point to);
    std::vector<std::pair<Point, Point>> edges(bool& someOverlap) const;

    /// How many more start there than end. Never zero.
    std::unordered_map<End, int, Hash> m_ends;
};

/// The parts of an outline on both sides of the line where x, or else y, is `at`.
std::vector<Polygon> dividedAt(const Polygon& outline, bool isX, double at, ImportBudget& budget);

/// For each point, the index of the outline that holds it, or -1. The outlines must not overlap.
std::vector<int> holdersOf(const std::vector<Polygon>& outlines, const std::vector<Vec2>& points);

} // namespace kerf
