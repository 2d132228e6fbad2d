#pragma once

#include <kerf/base/progress.h>
#include <kerf/level/body.h>

#include <unordered_map>

namespace kerf {

/// For each shape that was split off another, that one's id.
using ShapeOrigins = std::unordered_map<Id, Id>;

/// Makes the pieces of a breakable body follow its shapes, which were `before`. Pieces away from the change stay as
/// they are, now and in a later replay; a new shape is one piece. It does nothing to a plain body.
void refitPieces(Body& body, std::vector<Shape> before, const ShapeOrigins& origins = {},
                 const Progress& progress = {});

} // namespace kerf
