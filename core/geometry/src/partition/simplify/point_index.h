#pragma once

#include <kerf/geometry/box_tree.h>

namespace kerf::partitioning {

/// Points, indexed for the question whether an edge passes one.
class PointIndex {
public:
    explicit PointIndex(const std::vector<Vec2>& points) : m_points(points), m_tree(points) {}

    bool isAnyNear(const Segment& edge, double margin) const
    {
        bool isNear = false;
        m_tree.searchAlong(edge, margin, [&](int i) { isNear = isNear || distance(edge, m_points[i]) < margin; });
        return isNear;
    }

private:
    std::vector<Vec2> m_points;
    BoxTree m_tree;
};

} // namespace kerf::partitioning
