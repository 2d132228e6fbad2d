#include "partition/cell.h"

#include <kerf/base/work.h>

#include "partition/convex.h"

#include <limits>

namespace kerf::partitioning {
namespace {

bool isCorner(Vec2 before, Vec2 at, Vec2 after)
{
    const double turn = det(before, at, after);
    const double span =
        std::max({squaredDistance(before, after), squaredDistance(before, at), squaredDistance(at, after)});
    return turn * turn > epsilon * epsilon * span;
}

// The edges must point in opposite directions.
bool shareSeam(const Segment& a, const Segment& b)
{
    const bool isALonger = squaredDistance(a.from, a.to) >= squaredDistance(b.from, b.to);
    const Segment& longer = isALonger ? a : b;
    const Segment& shorter = isALonger ? b : a;
    const Vec2 along = longer.to - longer.from;
    const double span = dot(along, along);
    const double aside =
        std::max(std::abs(cross(along, shorter.from - longer.from)), std::abs(cross(along, shorter.to - longer.from)));
    if (aside * aside > epsilon * epsilon * span)
        return false;
    const double common =
        std::min(span, dot(along, shorter.from - longer.from)) - std::max(0.0, dot(along, shorter.to - longer.from));
    return common > 0 && common * common > 16 * epsilon * epsilon * span;
}

} // namespace

void keepCorners(Ring& ring)
{
    size_t count = 0;
    for (const Vec2 point : ring) {
        while (count >= 2 && !isCorner(ring[count - 2], ring[count - 1], point))
            --count;
        ring[count++] = point;
    }
    size_t first = 0;
    while (count - first >= 3) {
        if (!isCorner(ring[count - 2], ring[count - 1], ring[first]))
            --count;
        else if (!isCorner(ring[count - 1], ring[first], ring[first + 1]))
            ++first;
        else
            break;
    }
    ring.resize(count - first >= 3 ? count : first);
    ring.erase(ring.begin(), ring.begin() + first);
}

std::optional<std::pair<size_t, size_t>> findSeam(const Ring& a, const Ring& b)
{
    work::spend(std::uint64_t{a.size()} * b.size());
    for (size_t i = 0, lastI = a.size() - 1; i < a.size(); lastI = i++) {
        const Vec2 alongA = a[i] - a[lastI];
        const double spanA = dot(alongA, alongA);
        for (size_t j = 0, lastJ = b.size() - 1; j < b.size(); lastJ = j++) {
            // Few edges are parallel, which makes this the cheapest test to start with.
            const Vec2 alongB = b[j] - b[lastJ];
            const double skew = cross(alongA, alongB);
            if (skew * skew <= 4 * epsilon * epsilon * (spanA + dot(alongB, alongB)) && dot(alongA, alongB) < 0 &&
                shareSeam({a[lastI], a[i]}, {b[lastJ], b[j]}))
                return std::pair(lastI, lastJ);
        }
    }
    return std::nullopt;
}

bool join(const Ring& a, const Ring& b, Ring& joined)
{
    const auto seam = findSeam(a, b);
    if (!seam)
        return false;
    joined.resize(a.size() + b.size());
    const auto rest = std::rotate_copy(a.begin(), a.begin() + nextIndex(a, seam->first), a.end(), joined.begin());
    std::rotate_copy(b.begin(), b.begin() + nextIndex(b, seam->second), b.end(), rest);
    keepCorners(joined);
    return !joined.empty();
}

double Pricing::costOf(const Ring& cell) const
{
    // In fixtures. Higher costs give fatter cells that need less repair, but more of them.
    constexpr double flawCost = 0.2;
    constexpr double thinnessCost = 0.08;
    constexpr double never = std::numeric_limits<double>::infinity();
    if (cell.size() < 3 || cell.size() > static_cast<size_t>(rule.maxVertices))
        return never;
    double cost = 1;
    double border = 0;
    double doubleArea = 0;
    Vec2 before = cell[cell.size() - 2];
    Vec2 at = cell.back();
    double incoming = distance(before, at);
    for (const Vec2 after : cell) {
        const double turn = det(before, at, after);
        if (turn <= 0)
            return never;
        const double outgoing = distance(at, after);
        if (turn < rule.minBulge * (incoming + outgoing)) {
            if (const double lacking = rule.minBulge * distance(before, after) - turn; lacking > 0)
                cost += flawCost + areaPrice * std::min(turn, lacking) / 2;
        }
        if (outgoing < rule.minSpacing)
            cost += flawCost + areaPrice * std::min(outgoing, rule.minSpacing - outgoing) * incoming / 2;
        border += outgoing;
        doubleArea += det(cell[0], at, after);
        before = at;
        at = after;
        incoming = outgoing;
    }
    // The root is 1 for a disc and falls to 0 for a needle.
    return cost + thinnessCost * (1 - std::sqrt(std::max(0.0, 6.28 * doubleArea)) / border);
}

} // namespace kerf::partitioning
