#include "curves/bezier.h"

#include <kerf/base/work.h>
#include <kerf/geometry/measure.h>

namespace kerf {
namespace {

// These are not round, so that no curve of round numbers lies right on one, where moving it would change its points.
// A curve strays from its chord by at most three quarters of what its handles do, which makes this 1 cm.
constexpr double flatHandleOffset = 0.0131713;
// As a share of the chord: the ends then turn by about 12 degrees, so that small curves look round too.
constexpr double gentleHandleOffset = 0.0351713;
// Twice what a chain's points and a fixture's vertices need.
constexpr double shortestCurveEdge = 0.0501713;

} // namespace

std::pair<Bezier, Bezier> Bezier::split(double t) const
{
    const Vec2 first = lerp(points[0], points[1], t);
    const Vec2 middle = lerp(points[1], points[2], t);
    const Vec2 last = lerp(points[2], points[3], t);
    const Vec2 before = lerp(first, middle, t);
    const Vec2 after = lerp(middle, last, t);
    const Vec2 on = lerp(before, after, t);
    return {{{points[0], first, before, on}}, {{on, after, last, points[3]}}};
}

double Bezier::nearest(Vec2 point) const
{
    constexpr int samples = 32;
    double best = 0.5;
    double reach = 0.5;
    for (int round = 0; round < 4; ++round, reach /= samples) {
        const double center = best;
        for (int i = -samples; i <= samples; ++i) {
            const double t = std::clamp(center + reach * i / samples, 0.0, 1.0);
            if (distance(at(t), point) < distance(at(best), point))
                best = t;
        }
    }
    return best;
}

bool Bezier::isOneEdge() const
{
    const Segment chord{points[0], points[3]};
    const double offset = std::max(distance(chord, points[1]), distance(chord, points[2]));
    if (offset <= std::min(flatHandleOffset, gentleHandleOffset * distance(chord.from, chord.to)))
        return true;
    const Vec2 middle = at(0.5);
    return !(std::min(distance(chord.from, middle), distance(middle, chord.to)) >= shortestCurveEdge);
}

void Bezier::flattenInto(std::vector<Vec2>& into, size_t most) const
{
    constexpr work::Steps stepsOfSplit = 30;
    work::spend(stepsOfSplit);
    if (into.size() > most || work::exhausted())
        return;
    if (isOneEdge()) {
        into.push_back(points[0]);
        return;
    }
    const auto [first, second] = split(0.5);
    first.flattenInto(into, most);
    const size_t middle = into.size();
    second.flattenInto(into, most);
    if (middle < into.size())
        into[middle] = roundedForFile(into[middle]);
}

std::vector<Bezier> stretchesOf(const Curve& curve, bool isClosed)
{
    const size_t count = curve.points.size();
    std::vector<Bezier> stretches;
    stretches.reserve(count);
    for (size_t i = 0; i + (isClosed ? 0 : 1) < count; ++i)
        stretches.push_back(Bezier::between(curve.points[i], curve.points[(i + 1) % count]));
    return stretches;
}

Vec2 roundedForFile(Vec2 point)
{
    return Vec2{std::round(point.x * 1e5) + 0.0, std::round(point.y * 1e5) + 0.0} / 1e5;
}

} // namespace kerf
