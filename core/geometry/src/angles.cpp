#include <kerf/geometry/angles.h>

#include <numbers>

namespace kerf {

Vec2 direction(double angle)
{
    // Cody and Waite's reduction: a quarter turn in parts whose products with up to 2^20 quarters are exact.
    constexpr double quarterTurn = std::numbers::pi / 2;
    constexpr double head = 0x1.921FB544p0;
    constexpr double pastDouble = 6.123233995736766e-17;
    if (std::abs(angle) > 0x1p20 * quarterTurn)
        angle = std::fmod(angle, 4 * quarterTurn);
    const double quarters = std::round(angle / quarterTurn);
    double rest = angle - quarters * head - quarters * (quarterTurn - head);
    if (std::abs(quarters) > 8)
        rest -= quarters * pastDouble;

    // The Taylor series of e^(i rest), whose 18th term is below rounding.
    Vec2 sum{1, 0};
    for (int term = 18; term > 0; --term)
        sum = Vec2{1, 0} + leftNormal(sum) * (rest / term);
    const double turns = quarters - 4 * std::floor(quarters / 4);
    for (int turn = 0; turn < turns; ++turn)
        sum = leftNormal(sum);
    return sum;
}

double angleOf(Vec2 v)
{
    if (v == Vec2())
        return 0;
    const Vec2 size{std::abs(v.x), std::abs(v.y)};
    const bool isSteep = size.y > size.x;
    const double slope = isSteep ? size.x / size.y : size.y / size.x;
    // The tangent of half the angle is under 0.42, so the arc tangent's series is below rounding by the 43rd power.
    const double tangent = slope / (1 + std::sqrt(1 + slope * slope));
    double sum = 0;
    for (int power = 43; power > 0; power -= 2)
        sum = 1.0 / power - tangent * tangent * sum;
    const double inQuadrant = isSteep ? std::numbers::pi / 2 - 2 * tangent * sum : 2 * tangent * sum;
    return std::copysign(v.x < 0 ? std::numbers::pi - inQuadrant : inQuadrant, v.y);
}

} // namespace kerf
