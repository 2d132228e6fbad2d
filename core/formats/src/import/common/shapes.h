#pragma once

#include "import/common/budget.h"

namespace kerf {

Shape shapeOf(std::variant<Polygon, Circle, Chain> geometry, const Surface& surface = {});

/// Throws an Error for a point past the limit on coordinates. Call it before any geometry sees the points.
void requireWithinReach(const std::vector<Vec2>& points);

/// Joins fixtures that touch back into outlines, and closes the gaps that rounding left between them. In meters.
std::vector<Polygon> joinedFixtures(const std::vector<Ring>& fixtures, ImportBudget& budget);

/// Polygons whose borders lie within a millimeter of each other become one.
std::vector<Polygon> joined(const std::vector<Polygon>& polygons, ImportBudget& budget);

/// A loop if the path ends where it starts.
Chain chainThrough(std::vector<Vec2> path);

/// Drops the points that lie too close for Box2D. The result has no points if too few are left.
Chain thinnedChain(const Chain& chain);

/// A chain that is solid on both sides of an open path, since it returns along it. The path has two points or more.
Chain thereAndBack(const std::vector<Vec2>& path);
bool runsThereAndBack(const Chain& chain);

/// Box2D's chains are solid on one side only. For a chain that had two, this picks the likelier: a loop faces inward
/// if it holds one of the `dynamicCenters`, a wall faces them, and anything else faces up. They are in the world.
void orientChain(Chain& chain, const Pose& pose, const std::vector<Vec2>& dynamicCenters);

/// How many straight steps an arc needs to stay within the tolerance.
int arcSteps(double radius, double sweep, double tolerance);

} // namespace kerf
