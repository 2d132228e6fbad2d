#pragma once

#include <kerf/base/message.h>
#include <kerf/geometry/polygon.h>

#include <optional>

namespace kerf {

/// Drops repeated and closing vertices and winds each ring the right way. Each ring keeps its first vertex.
Polygon tidied(Polygon polygon);

struct Flaw {
    Message cause; ///< Says where, too.
    Vec2 at;
};

/// Why a tidied polygon is not valid, if it is not. One too tangled to be checked within seconds is not.
std::optional<Flaw> findFlaw(const Polygon& polygon);

/// Valid polygons for what the rings enclose: all that the outline encloses, less all that a hole does.
/// Empty if that has no area, or a coordinate is out of range. Throws an Error past the limit of work.
std::vector<Polygon> repaired(const Polygon& polygon);

} // namespace kerf
