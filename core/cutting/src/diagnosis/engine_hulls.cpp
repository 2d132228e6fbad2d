#include "diagnosis/engine_hulls.h"

#include <kerf/geometry/measure.h>

#include <utility>

namespace kerf::diagnosis {
namespace {

template <class Real>
struct Offset {
    Offset(Vec2 from, Vec2 to)
        : x(static_cast<Real>(to.x) - static_cast<Real>(from.x)), y(static_cast<Real>(to.y) - static_cast<Real>(from.y))
    {
    }

    Real squared() const { return x * x + y * y; }
    Real cross(Offset other) const { return x * other.y - y * other.x; }

    Real x;
    Real y;
};

float distanceToRight(Vec2 from, Vec2 to, Vec2 point)
{
    Offset<float> along(from, to);
    const float shrink = 1 / std::sqrt(along.squared());
    along.x *= shrink;
    along.y *= shrink;
    return Offset<float>(from, point).cross(along);
}

template <class Real>
bool wrapsWider(Vec2 from, Vec2 candidate, Vec2 best)
{
    const Offset<Real> toBest(from, best);
    const Offset<Real> toCandidate(from, candidate);
    const Real turn = toBest.cross(toCandidate);
    return turn < 0 || (turn == 0 && toCandidate.squared() > toBest.squared());
}

// Appends the corners that lie between `from` and `to`, on their right.
void growHull(const Ring& points, int from, int to, std::vector<int> among, float least, float tolerance,
              std::vector<int>& hull)
{
    const auto height = [&](int index) { return distanceToRight(points[from], points[to], points[index]); };
    std::erase_if(among, [&](int index) { return index == from || index == to || height(index) < least; });
    const auto peak = std::ranges::max_element(among, {}, height);
    if (peak == among.end() || height(*peak) < tolerance)
        return;
    constexpr float aboveZero = std::numeric_limits<float>::min();
    growHull(points, from, *peak, among, aboveZero, tolerance, hull);
    hull.push_back(*peak);
    growHull(points, *peak, to, among, aboveZero, tolerance, hull);
}

int takeFarthest(const Ring& points, std::vector<int>& among, Vec2 from)
{
    const auto farthest =
        std::ranges::max_element(among, {}, [&](int index) { return Offset<float>(from, points[index]).squared(); });
    const int taken = std::exchange(*farthest, among.back());
    among.pop_back();
    return taken;
}

} // namespace

std::vector<int> weld(const Ring& points, int count, float squaredDistance, bool againstAny)
{
    std::vector<int> kept;
    std::vector<int> earlier;
    for (int i = 0; i < count; ++i) {
        const auto isNear = [&](int other) {
            return Offset<float>(points[other], points[i]).squared() < squaredDistance;
        };
        if (std::ranges::none_of(againstAny ? earlier : kept, isNear))
            kept.push_back(i);
        earlier.push_back(i);
    }
    return kept;
}

std::optional<std::vector<int>> wrapHull(const Ring& points, const std::vector<int>& among, Precision precision)
{
    const auto isWider = precision == Precision::Single ? wrapsWider<float> : wrapsWider<double>;
    std::vector<int> hull{std::ranges::max(among, {}, [&](int index) {
        return Vec2{points[index].x, -points[index].y};
    })};
    while (hull.size() <= among.size()) {
        const int here = hull.back();
        int next = among.front();
        for (const int candidate : among) {
            if (next == here || isWider(points[here], points[candidate], points[next]))
                next = candidate;
        }
        if (next == hull.front())
            return hull;
        hull.push_back(next);
    }
    return std::nullopt;
}

std::vector<int> tolerantHull(const Ring& points, std::vector<int> among, float tolerance)
{
    const int first = takeFarthest(points, among, bounds(points).center());
    const int second = takeFarthest(points, among, points[first]);
    std::vector<int> hull{first};
    growHull(points, first, second, among, tolerance, tolerance, hull);
    hull.push_back(second);
    growHull(points, second, first, among, tolerance, tolerance, hull);
    for (size_t i = 0; i < hull.size() && hull.size() > 2;) {
        const size_t middle = (i + 1) % hull.size();
        if (distanceToRight(points[hull[i]], points[hull[(i + 2) % hull.size()]], points[hull[middle]]) <= tolerance) {
            hull.erase(hull.begin() + middle);
            i = 0;
        } else {
            ++i;
        }
    }
    return hull.size() < 3 ? std::vector<int>() : hull;
}

float fanArea(const Ring& hull, Vec2 apex)
{
    float sum = 0;
    for (size_t i = 0; i < hull.size(); ++i)
        sum += Offset<float>(apex, hull[i]).cross({apex, hull[(i + 1) % hull.size()]}) / 2;
    return sum;
}

} // namespace kerf::diagnosis
