#pragma once

namespace kerf {

struct Range {
    double min = 0;
    double max = 0;

    bool contains(double value) const { return value >= min && value <= max; }
};

namespace limits {

inline constexpr int nesting = 200;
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
inline constexpr Range pixelsPerMeter{1e-6, 1e6};

} // namespace limits
} // namespace kerf
