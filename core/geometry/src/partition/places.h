#pragma once

#include <kerf/geometry/detail/box_tree.h>

namespace kerf::partitioning {

/// Points, indexed for the question whether an edge passes one.
class Places {
public:
    explicit Places(const std::vector<Vec2>& points) : m_points(points), m_tree(boxesOf(points)) {}

    bool isAnyNear(const Segment& edge, double margin) const
    {
        bool isNear = false;
        m_tree.searchAlong(edge, margin, [&](int i) { isNear = isNear || distance(edge, m_points[i]) < margin; });
        return isNear;
    }

private:
    static std::vector<Box> boxesOf(const std::vector<Vec2>& points)
    {
        std::vector<Box> boxes(points.size());
        std::ranges::transform(points, boxes.begin(), [](Vec2 point) { return Box{point, point}; });
        return boxes;
    }

    std::vector<Vec2> m_points;
    BoxTree m_tree;
};

} // namespace kerf::partitioning
