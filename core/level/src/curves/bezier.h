#pragma once

#include <kerf/level/curve.h>

#include <array>
#include <utility>

namespace kerf {

/// The stretch of a curve between two of its points.
struct Bezier {
    std::array<Vec2, 4> points;

    static Bezier between(const CurvePoint& from, const CurvePoint& to)
    {
        return {{from.at, from.at + from.out, to.at + to.in, to.at}};
    }

    bool hasHandles() const { return points[0] != points[1] || points[2] != points[3]; }
    Vec2 at(double t) const { return split(t).first.points[3]; }
    std::pair<Bezier, Bezier> split(double t) const;
    /// The parameter of the point that is nearest to `point`.
    double nearest(Vec2 point) const;
    /// Whether one edge stands for it. Any other flattens to what its halves do.
    bool isOneEdge() const;
    /// Appends all points but the last. Stops early once there are more than `most`, or the work has run out.
    void flattenInto(std::vector<Vec2>& into, size_t most) const;
};

/// Stretch i starts at point i.
std::vector<Bezier> stretchesOf(const Curve& curve, bool isClosed);

/// To a hundredth of a millimeter, which keeps files short.
Vec2 roundedForFile(Vec2 point);

} // namespace kerf
