#include <kerf/cutting/booleans.h>
#include <kerf/level/edit/brush.h>
#include <kerf/level/edit/transform.h>

#include <numbers>

namespace kerf {
namespace {

// The brush keeps its angle, so that two stretches of a stroke share their corners where they meet.
Polygon sweptBrush(Vec2 from, Vec2 to, double radius)
{
    constexpr int corners = 20;
    constexpr double turn = 2 * std::numbers::pi / corners;
    const auto endFacing = [&](double angle) { return dot(rotated({1, 0}, angle), to - from) > 0 ? to : from; };
    Polygon swept;
    for (int corner = 0; corner < corners; ++corner) {
        const Vec2 spoke = rotated({radius, 0}, corner * turn);
        const Vec2 before = endFacing((corner - 0.5) * turn);
        const Vec2 after = endFacing((corner + 0.5) * turn);
        swept.outline.push_back(withoutRoundoff(before + spoke));
        if (after != before)
            swept.outline.push_back(withoutRoundoff(after + spoke));
    }
    return swept;
}

} // namespace

std::vector<Polygon> brushStroke(const std::vector<Vec2>& path, double radius)
{
    std::vector<Polygon> stretches;
    for (size_t i = path.size() > 1 ? 1 : 0; i < path.size(); ++i)
        stretches.push_back(sweptBrush(path[i > 0 ? i - 1 : 0], path[i], radius));
    return united(stretches);
}

} // namespace kerf
