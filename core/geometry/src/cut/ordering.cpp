#include <kerf/geometry/trace.h>

#include <algorithm>

namespace kerf {
namespace {

// Step 4 of docs/method.md. `sorted` is by x, then y. Calls `place` with each step, whose point indexes `sorted`.
template <class Place>
void fillSlots(const std::vector<Vec2>& sorted, Place place)
{
    if (sorted.empty())
        return;
    const int last = static_cast<int>(sorted.size()) - 1;
    const Vec2 leftmost = sorted.front();
    const Vec2 rightmost = sorted.back();
    const double rounding = 1e-14 * dot(rightmost - leftmost, rightmost - leftmost);
    const auto height = [&](Vec2 point) {
        const double value = det(leftmost, rightmost, point);
        return std::abs(value) > rounding ? value : 0;
    };
    // A point on the baseline makes the baseline an edge, so it belongs to the side that has no other points.
    const bool tiesGoAbove = std::ranges::any_of(sorted, [&](Vec2 point) { return height(point) < 0; });

    place(OrderStep{0, Placement::Leftmost, 0});
    int firstFree = 1;
    int lastFree = last;
    for (int i = 1; i < last; ++i) {
        const double value = height(sorted[i]);
        if (value > 0 || (value == 0 && tiesGoAbove))
            place(OrderStep{i, Placement::Above, lastFree--, value});
        else
            place(OrderStep{i, Placement::Below, firstFree++, value});
    }
    if (last > 0)
        place(OrderStep{last, Placement::Rightmost, firstFree});
}

} // namespace

Ring orderCounterClockwise(const std::vector<Vec2>& points)
{
    std::vector<Vec2> sorted = points;
    std::stable_sort(sorted.begin(), sorted.end());
    Ring ring(sorted.size());
    fillSlots(sorted, [&](const OrderStep& step) { ring[step.slot] = sorted[step.point]; });
    return ring;
}

PieceTrace orderGroup(const std::vector<Vec2>& points, std::vector<int> group)
{
    PieceTrace trace{.collected = std::move(group)};
    trace.sorted = trace.collected;
    std::ranges::stable_sort(trace.sorted, {}, [&](int index) { return points[index]; });
    std::vector<Vec2> sorted(trace.sorted.size());
    std::ranges::transform(trace.sorted, sorted.begin(), [&](int index) { return points[index]; });
    trace.order.resize(sorted.size());
    fillSlots(sorted, [&](OrderStep step) {
        step.point = trace.sorted[step.point];
        trace.order[step.slot] = step.point;
        trace.steps.push_back(step);
    });
    return trace;
}

} // namespace kerf
