#pragma once

#include <kerf/base/budget.h>
#include <kerf/runtime/layout.h>

#include <algorithm>

// A small level can paint a large canvas many times over. So a picture counts its work in pixels of one flat color, and
// other work counts as the many that take as long.

namespace kerf {

namespace paint_cost {

inline constexpr double perImagePixel = 8; ///< Decoded, scaled or drawn.
inline constexpr double perEncodedPixel = 40;
inline constexpr double perStrokedPixel = 60; ///< Along the line.
inline constexpr double perLabel = 100'000;

/// For an outline of this length within a box whose longer side is `extent`, in pixels. Qt's time grows with the square
/// of how often a row of pixels crosses it.
inline double ofOutline(double length, double extent)
{
    return length * (perStrokedPixel + length / std::max(extent, 1.0));
}

/// For the triangles of a strip of edge art, at this many pixels per meter.
inline double ofMesh(const Mesh& mesh, double scale)
{
    constexpr double perTriangle = 2'000;
    double cost = 0;
    for (size_t i = 0; i + 2 < mesh.triangles.size(); i += 3) {
        const auto corner = [&](size_t k) { return mesh.vertices[mesh.triangles[i + k]] * scale; };
        cost += perTriangle + perImagePixel * std::abs(cross(corner(1) - corner(0), corner(2) - corner(0))) / 2;
    }
    return cost;
}

} // namespace paint_cost

inline Budget paintBudget()
{
    return Budget(4'000'000'000,
                  Message::tr("the picture would take more work than the limit, that of painting %1 million "
                              "pixels; lower the pixels per meter, or use fewer or smaller images"),
                  1'000'000);
}

} // namespace kerf
