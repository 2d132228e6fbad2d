#pragma once

#include <kerf/geometry/polygon.h>

namespace kerf {

/// Whether the tidied pieces are valid and cover the shape once, but for gaps that each hold one of `removedAt`.
/// It compares moments of area instead of outlines, so it costs little more than reading the pieces.
/// With gaps it cuts the shape, and throws an Error where `cutAlong` fails.
bool tiles(const std::vector<const Polygon*>& pieces, const Polygon& shape, const std::vector<Vec2>& removedAt);

} // namespace kerf
