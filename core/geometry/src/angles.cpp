#include "exact.h"

#include <kerf/geometry/angles.h>

#include <numbers>

namespace kerf {
namespace {

constexpr double quarterTurn = std::numbers::pi / 2;

// Up to 2^20 quarter turns can be taken off an angle exactly. A larger one has lost its last digits anyway.
double reducible(double angle)
{
    return std::abs(angle) > 0x1p20 * quarterTurn ? std::fmod(angle, 4 * quarterTurn) : angle;
}

Vec2 turnedByQuarters(Vec2 v, double quarters)
{
    const double turns = quarters - 4 * std::floor(quarters / 4);
    for (int turn = 0; turn < turns; ++turn)
        v = leftNormal(v);
    return v;
}

// The Taylor series of the sine or the cosine from the term of this power on, divided by that term.
template <int power>
double seriesFrom(double square)
{
    if constexpr (power > 18)
        return 1;
    else
        return 1 - square * (1.0 / ((power + 1) * (power + 2))) * seriesFrom<power + 2>(square);
}

// The leading terms are summed without rounding, so the result is nearly always the nearest double, as a good math
// library's is. Exported levels show these last bits.
Vec2 cosineAndSine(double angle)
{
    // Cody and Waite's reduction: pi / 2 in three parts, of which the first two have 33 bits.
    const double quarters = std::round(angle / quarterTurn);
    const TwoTerms nearly = twoSum(angle - quarters * 0x1.921FB544p0, -quarters * 0x1.0B4611A6p-34);
    const auto [x, error] = twoSum(nearly.high, nearly.low - quarters * 0x1.3198A2E037073p-69);

    const TwoTerms square = twoProduct(x, x);
    const TwoTerms cube = twoProduct(x, square.high);
    const double sixth = cube.high / 6;
    const double sixthLow = (std::fma(-6, sixth, cube.high) + cube.low + x * square.low) / 6;
    const TwoTerms cosine = twoSum(1, -square.high / 2);
    const TwoTerms sine = twoSum(x, -sixth);
    const double cosineTail = cube.high * x / 24 * seriesFrom<4>(square.high);
    const double sineTail = cube.high * square.high / 120 * seriesFrom<5>(square.high);
    return turnedByQuarters({cosine.high + (cosine.low - square.low / 2 - error * sine.high + cosineTail),
                             sine.high + (sine.low - sixthLow + error * (cosine.high + cosineTail) + sineTail)},
                            quarters);
}

} // namespace

Vec2 rotated(Vec2 v, double angle)
{
    return turnedBy(v, angle == 0 ? Vec2{1, angle} : cosineAndSine(reducible(angle)));
}

Vec2 direction(double angle)
{
    angle = reducible(angle);
    const double quarters = std::round(angle / quarterTurn);
    const double rest = angle - quarters * quarterTurn;
    // The Taylor series of e^(i rest), whose 18th term is below rounding.
    Vec2 sum{1, 0};
    for (int term = 18; term > 0; --term)
        sum = Vec2{1, 0} + leftNormal(sum) * (rest / term);
    return turnedByQuarters(sum, quarters);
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
    const double inQuadrant = isSteep ? quarterTurn - 2 * tangent * sum : 2 * tangent * sum;
    return std::copysign(v.x < 0 ? std::numbers::pi - inQuadrant : inQuadrant, v.y);
}

} // namespace kerf
