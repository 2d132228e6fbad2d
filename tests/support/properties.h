#pragma once

#include "support/checks.h"

#include <rapidcheck.h>

#include <functional>

namespace kerf::test {

// Generators, for use inside a property.
double anyNumber(double low, double high);
Vec2 anyPoint(double reach);
Polygon anyConvexPolygon();
Polygon anyStarPolygon();
/// A plate on whole coordinates whose diamond holes touch each other and the outline.
Polygon anyPerforatedPlate();
/// Any of the above.
Polygon anyPolygon();
/// A line that reaches past the polygon at both ends. It often passes through one or two vertices, or a hair from one.
Segment anyLineAcross(const Polygon& polygon);

/// Runs a RapidCheck property on 300 cases, from a fresh seed that it prints. RC_PARAMS chooses the seed or the count.
bool holds(const std::function<void()>& property);

} // namespace kerf::test
