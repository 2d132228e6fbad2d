#pragma once

#include <kerf/geometry/fixtures.h>

#include <optional>

namespace kerf {

/// Nothing if the fixtures stay within the tolerance of docs/fixtures.md. Otherwise a point where they stray from the
/// piece, in its frame: for the result of `partition`, a place where the detail is too fine. The fixtures must be
/// convex and counter-clockwise. Costs less than `partition`, and nothing for a piece that is its own fixture.
/// Past the limit of work it gives the piece's first vertex.
std::optional<Vec2> findMisfit(const Polygon& piece, const std::vector<Ring>& fixtures, const FixtureRule& rule = {});

} // namespace kerf
