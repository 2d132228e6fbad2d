#pragma once

#include <cstddef>

namespace kerf {

struct Range {
    double min = 0;
    double max = 0;

    bool contains(double value) const { return value >= min && value <= max; }
};

namespace limits {

inline constexpr std::size_t fileBytes = std::size_t{128} << 20U;
inline constexpr int nesting = 200;
/// What one JSON document may take once it is parsed, in bytes, as `JsonSize` reckons it.
inline constexpr std::size_t jsonMemory = 450'000'000;
inline constexpr std::size_t keysOfObject = 100'000;

// Of one level, with all that its instances bring.

/// Bodies, joints, markers, images and instances together.
inline constexpr std::size_t objects = 100'000;
inline constexpr std::size_t shapes = 100'000;
inline constexpr std::size_t steps = 100'000;
/// Each polygon of a plain body is one too.
inline constexpr std::size_t pieces = 100'000;
inline constexpr std::size_t bonds = 400'000;
/// A circle counts as the polygon that a cut would make of it.
inline constexpr std::size_t vertices = 1'000'000;
/// Names and properties, counted again for each piece that gets a copy.
inline constexpr std::size_t textBytes = 100'000'000;
inline constexpr std::size_t layers = 1'000;
inline constexpr std::size_t materials = 1'000;

inline constexpr std::size_t verticesOfShape = 50'000;
inline constexpr std::size_t jointsOfBody = 10'000;
/// Of a body that a load can break. Factoring the stiffness of more would stall a game for most of a second.
inline constexpr std::size_t piecesUnderLoad = 20'000;

inline constexpr Range coordinate{-1e5, 1e5};
inline constexpr Range length{0, 1e6};
/// For angles, speeds and ratios. Products of these still fit a 32-bit float.
inline constexpr Range signedValue{-1e6, 1e6};
/// For density, friction, damping and the like.
inline constexpr Range coefficient{0, 1e6};
/// For forces, torques and energies.
inline constexpr Range effort{0, 1e30};
inline constexpr Range share{0, 1};
inline constexpr Range piecesOfPattern{1, 50000};
/// For `onImpact`, which has one frame to make them in.
inline constexpr Range piecesOnImpact{2, 200};
inline constexpr Range fragmentArea{0.002, 1e6};
inline constexpr Range pixelsPerMeter{1e-6, 1e6};

} // namespace limits
} // namespace kerf
