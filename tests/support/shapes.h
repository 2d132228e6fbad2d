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

/// Long spikes side by side, from a tenth of the radius out to all of it.
Polygon sunburst(int spikes, double radius);

/// The nonagon of docs/method.md, counter-clockwise from A, and the line that cuts it there.
Polygon workedExample();
inline constexpr Segment workedExampleLine{{-7, 2}, {7, -2}};

} // namespace kerf::test
