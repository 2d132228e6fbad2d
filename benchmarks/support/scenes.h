#pragma once

#include <kerf/level/level.h>

namespace kerf::bench {

/// A concave outline of seven petals, which reach a third beyond `radius`.
Polygon flower(int vertices, double radius);

/// A body of one Voronoi-shattered shape.
Body breakableOf(const std::string& name, const Polygon& shape, int pieces, std::uint32_t seed = 1);

inline constexpr double crateSpacing = 1.25;

/// Breakable crates a meter wide, `side` by `side` of them from the origin, no two broken alike.
Level crates(int side, int piecesEach = 5);

/// The sides that give about 1,000 and 10,000 crates.
inline constexpr int smallSide = 32;
inline constexpr int largeSide = 100;

} // namespace kerf::bench
