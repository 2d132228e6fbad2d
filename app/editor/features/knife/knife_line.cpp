#include "knife_line.h"

namespace kerf {
namespace {

Vec2 extendedLine(Vec2 from, Vec2 end, const Box& box)
{
    const Vec2 direction = (end - from) / distance(from, end);
    const Vec2 farCorner{direction.x > 0 ? box.max.x : box.min.x, direction.y > 0 ? box.max.y : box.min.y};
    return end + direction * std::max(dot(farCorner - end, direction), 0.0);
}

} // namespace

std::optional<size_t> KnifeLine::pointAt(Vec2 at, double reach) const
{
    std::optional<size_t> nearest;
    for (size_t i = 0; i < points.size(); ++i) {
        if (const double away = distance(points[i], at); away < reach) {
            reach = away;
            nearest = i;
        }
    }
    return nearest;
}

bool KnifeLine::passes(Vec2 at, double reach) const
{
    const std::vector<Segment> segments = segmentsOf(path());
    return std::any_of(segments.begin(), segments.end(),
                       [&](const Segment& segment) { return distance(segment, at) <= reach; });
}

void KnifeLine::movePoint(size_t index, Vec2 to)
{
    if (isLoop() && (index == 0 || index == points.size() - 1))
        points.front() = points.back() = to;
    else
        points[index] = to;
}

std::vector<Vec2> KnifeLine::path() const
{
    std::vector<Vec2> distinct = points;
    distinct.erase(std::unique(distinct.begin(), distinct.end()), distinct.end());
    return distinct.size() < 2 ? std::vector<Vec2>() : distinct;
}

std::vector<Vec2> KnifeLine::pathThrough(const Box& box) const
{
    std::vector<Vec2> longer = path();
    if (longer.empty() || isLoop() || box.isEmpty())
        return longer;
    const Box clear = box.grown(1);
    const Vec2 start = extendedLine(longer[1], longer.front(), clear);
    longer.back() = extendedLine(longer[longer.size() - 2], longer.back(), clear);
    longer.front() = start;
    return longer;
}

} // namespace kerf
