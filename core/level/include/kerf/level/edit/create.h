#pragma once

#include <kerf/level/level.h>

namespace kerf {

using Geometry = decltype(Shape::geometry);

/// Whether the layer is neither hidden nor locked.
bool isOpenLayer(const Level& level, const Id& layer);

/// Throws an Error that names the layer if it is hidden or locked.
void requireOpenLayer(const Level& level, const Id& layer);

/// What every new object starts from: a new id, a name that no object has ("crate", then "crate.1"), and the top of
/// the layer. Throws an Error if the layer is hidden or locked.
Object newObject(const Level& level, const std::string& name, const Id& layer, IdSource& ids);

/// Adds a body of one shape, which is given in the world, with its origin at the center. Throws a FlawError.
Id addBody(Level& level, Object object, BodyType type, Geometry geometry, IdSource& ids);

/// Gives a body one more shape, which is given in the world, with the surface of its first. Throws a FlawError.
void addShape(Level& level, const Id& body, Geometry geometry, IdSource& ids);

/// Solid on top, or on the outside if it is a loop, whichever way it was drawn.
Chain facingUp(Chain chain);

Polygon regularOutline(Vec2 center, Vec2 firstVertex, int sides);

} // namespace kerf
