#include "import/common/shapes.h"

#include <kerf/base/error.h>
#include <kerf/base/limits.h>
#include <kerf/cutting/booleans.h>
#include <kerf/geometry/fixtures.h>
#include <kerf/geometry/measure.h>

#include <numbers>

namespace kerf {

Shape shapeOf(std::variant<Polygon, Circle, Chain> geometry, const Surface& surface)
{
    return {surface, {}, std::move(geometry)};
}

void requireWithinReach(const std::vector<Vec2>& points)
{
    for (const Vec2 point : points) {
        if (!limits::coordinate.contains(point.x) || !limits::coordinate.contains(point.y)) {
            throw Error(Message::tr("the point (%1, %2) lies past the limit of %3 m; import at a smaller scale")
                            .arg(point.x)
                            .arg(point.y)
                            .arg(limits::coordinate.max));
        }
    }
}

std::vector<Polygon> joined(const std::vector<Polygon>& polygons, ImportBudget& budget)
{
    // In meters. More closes wider cracks between shapes, and loses finer detail.
    constexpr double weldDistance = 0.001;
    spendOnCrossings(polygons, budget.overlay);
    return united(polygons, weldDistance);
}

std::vector<Polygon> joinedFixtures(const std::vector<Ring>& fixtures, ImportBudget& budget)
{
    // In meters. It closes the gaps that rounding leaves between fixtures; more would close real slits.
    constexpr double widestGap = 0.005;
    std::vector<Polygon> parts;
    for (const Ring& fixture : fixtures) {
        budget.joinedVertices.spend(fixture.size());
        requireWithinReach(fixture);
        for (Polygon& part : filled({fixture}, FillRule::NonZero, budget.fill))
            parts.push_back(std::move(part));
    }
    if (parts.size() < 2)
        return parts;
    std::vector<Polygon> outlines = joined(parts, budget);
    for (Polygon& outline : outlines) {
        std::erase_if(outline.holes,
                      [](const Ring& hole) { return 2 * std::abs(signedArea(hole)) < widestGap * perimeter({hole}); });
    }
    return outlines;
}

Chain chainThrough(std::vector<Vec2> path)
{
    const bool isLoop = path.size() > 3 && distance(path.front(), path.back()) < 1e-6;
    if (isLoop)
        path.pop_back();
    return {std::move(path), isLoop};
}

Chain thinnedChain(const Chain& chain)
{
    if (chain.points.empty())
        return chain;
    const auto isNear = [](Vec2 a, Vec2 b) { return distance(a, b) < FixtureRule().minSpacing; };
    std::vector<Vec2> kept;
    for (const Vec2 point : chain.points) {
        if (kept.empty() || !isNear(kept.back(), point))
            kept.push_back(point);
    }
    // The end stays where it is, so that the chain still meets its neighbor.
    const Vec2 end = chain.loop ? chain.points.front() : chain.points.back();
    while (!kept.empty() && isNear(kept.back(), end))
        kept.pop_back();
    if (!chain.loop)
        kept.push_back(end);
    if (kept.size() < (chain.loop ? 3U : 2U))
        kept.clear();
    return {std::move(kept), chain.loop};
}

Chain thereAndBack(const std::vector<Vec2>& path)
{
    // A loop needs three points.
    Chain chain{path, path.size() > 2};
    chain.points.insert(chain.points.end(), path.rbegin() + 1, path.rend() - (chain.loop ? 1 : 0));
    return chain;
}

bool runsThereAndBack(const Chain& chain)
{
    const auto start = chain.points.begin() + (chain.loop && !chain.points.empty() ? 1 : 0);
    return std::equal(start, chain.points.end(), chain.points.rbegin());
}

void orientChain(Chain& chain, const Pose& pose, const std::vector<Vec2>& dynamicCenters)
{
    const Ring path = toWorld(chain.points, pose);
    const Vec2 run = path.back() - path.front();
    bool isBackward = run.x > 0;
    if (chain.loop) {
        const bool isRoom = std::ranges::any_of(dynamicCenters, [&](Vec2 point) { return contains(path, point); });
        isBackward = isRoom == (signedArea(path) > 0);
    } else if (std::abs(run.y) > 4 * std::abs(run.x) && !dynamicCenters.empty()) {
        const auto isLeft = [&](Vec2 point) { return det(path.front(), path.back(), point) > 0; };
        isBackward = 2 * std::ranges::count_if(dynamicCenters, isLeft) > std::ssize(dynamicCenters);
    }
    if (isBackward)
        std::ranges::reverse(chain.points);
}

int arcSteps(double radius, double sweep, double tolerance)
{
    // In radians. The first keeps a small arc round, and the second bounds the points of a huge one.
    constexpr double coarsest = std::numbers::pi / 8;
    constexpr double finest = 1e-5;
    const double step = radius > tolerance ? 2 * std::acos(1 - tolerance / radius) : coarsest;
    return std::max(1, static_cast<int>(std::ceil(std::abs(sweep) / std::clamp(step, finest, coarsest) - 1e-9)));
}

} // namespace kerf
