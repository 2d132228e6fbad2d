#pragma once

#include <cmath>

namespace kerf {

/// A rounded result and what the rounding took from it. Their sum is exact.
struct TwoTerms {
    double high = 0;
    double low = 0;
};

inline TwoTerms twoSum(double a, double b)
{
    const double sum = a + b;
    const double fromB = sum - a;
    return {sum, (a - (sum - fromB)) + (b - fromB)};
}

inline TwoTerms twoProduct(double a, double b)
{
    return {a * b, std::fma(a, b, -(a * b))};
}

} // namespace kerf
