#pragma once

#include <kerf/level/edit/create.h>

// Areas and paths are ordinary static bodies, so every loader and format carries them.

namespace kerf {

/// Whether it is static, and all of its shapes are sensors with an inside.
bool isArea(const Body& body);
/// Whether it is static, and all of its shapes are chains that are sensors.
bool isPath(const Body& body);

/// Adds a body that reports what enters it and stops nothing. The outline is in the world. Throws a FlawError.
Id addArea(Level& level, Object object, Geometry outline, IdSource& ids);

/// Adds a line for the game to read, with its points in this order. Its body is disabled and collides with nothing, so
/// not even a ray finds it. Throws a FlawError.
Id addPath(Level& level, Object object, Chain line, IdSource& ids);

} // namespace kerf
