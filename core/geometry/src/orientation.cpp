#include "exact.h"

#include <kerf/base/work.h>
#include <kerf/geometry/measure.h>

#include <array>

namespace kerf {
namespace {

// A sum of products held without rounding, as doubles that do not overlap, smallest first.
class ExactSum {
public:
    void addProduct(double a, double b)
    {
        const auto [high, low] = twoProduct(a, b);
        add(low);
        add(high);
    }

    int sign() const
    {
        for (size_t i = m_count; i-- > 0;) {
            if (m_terms[i] != 0)
                return m_terms[i] > 0 ? 1 : -1;
        }
        return 0;
    }

private:
    void add(double value)
    {
        for (size_t i = 0; i < m_count; ++i) {
            const auto [high, low] = twoSum(value, m_terms[i]);
            m_terms[i] = low;
            value = high;
        }
        m_terms[m_count++] = value;
    }

    std::array<double, 12> m_terms{};
    size_t m_count = 0;
};

} // namespace

int orientation(Vec2 p, Vec2 q, Vec2 v)
{
    const double left = (q.x - p.x) * (v.y - p.y);
    const double right = (q.y - p.y) * (v.x - p.x);
    const double worstError = 4 * std::numeric_limits<double>::epsilon() * (std::abs(left) + std::abs(right));
    if (std::abs(left - right) > worstError)
        return left > right ? 1 : -1;

    // Points on one level or upright line are common, and need no sum.
    if ((q.x == p.x || v.y == p.y) && (q.y == p.y || v.x == p.x))
        return 0;

    work::spend(30);
    ExactSum sum;
    for (const Segment& side : {Segment{p, q}, Segment{q, v}, Segment{v, p}}) {
        sum.addProduct(side.from.x, side.to.y);
        sum.addProduct(-side.from.y, side.to.x);
    }
    return sum.sign();
}

} // namespace kerf
