#pragma once

#include <kerf/runtime/layout.h>

namespace kerf {

/// Where a point of the body's frame lies in the image. Outside the image it is below 0 or above 1.
Vec2 textureCoordinate(const Texture& texture, Vec2 point);

/// The polygon and the texture are in the same body's frame.
Mesh meshFor(const Polygon& polygon, const Texture& texture);

} // namespace kerf
