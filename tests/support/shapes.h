#pragma once

#include <kerf/geometry/polygon.h>

namespace kerf::test {

Polygon rectangle(Vec2 min, Vec2 max);
Polygon regularPolygon(int corners, double radius);

/// 4 m wide, from the origin.
Polygon square();

/// The square with a 2 m hole in its middle.
Polygon frame();

/// 5 m by 3 m, with three teeth that rise from y = 1.
Polygon comb();

/// The nonagon of docs/method.md, counter-clockwise from A, and the line that cuts it there.
Polygon workedExample();
inline constexpr Segment workedExampleLine{{-7, 2}, {7, -2}};

} // namespace kerf::test
