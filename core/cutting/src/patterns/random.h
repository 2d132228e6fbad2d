#pragma once

#include <kerf/geometry/vec2.h>

#include <cstdint>

// The standard library's distributions, sines and powers differ between machines, so patterns use none of them.

namespace kerf {

class Random {
public:
    explicit Random(std::uint64_t seed) : m_state(seed) {}

    /// From 0 up to, but not including, 1.
    double share()
    {
        std::uint64_t bits = m_state += 0x9E3779B97F4A7C15U;
        bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
        bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
        return static_cast<double>((bits ^ (bits >> 31)) >> 11) * 0x1p-53;
    }

    double within(double reach) { return reach * (2 * share() - 1); }
    bool chance(double odds) { return share() < odds; }

private:
    std::uint64_t m_state;
};

/// The unit vector at this angle. Whole quarter turns come out exact.
inline Vec2 direction(double angle)
{
    constexpr double quarterTurn = 1.5707963267948966;
    const double quarters = std::round(angle / quarterTurn);
    const double rest = angle - quarters * quarterTurn;
    Vec2 sum{1, 0};
    for (int term = 18; term > 0; --term)
        sum = Vec2{1, 0} + leftNormal(sum) * (rest / term);
    for (auto turn = static_cast<std::int64_t>(quarters) & 3; turn > 0; --turn)
        sum = leftNormal(sum);
    return sum;
}

} // namespace kerf
