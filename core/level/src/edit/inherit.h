#pragma once

#include <kerf/level/level.h>

namespace kerf {

/// Gives `successor` what `other` has and it lacks: a class, properties, unknown keys, a texture and a toughness. Both
/// must be in one frame. Where both have a value, the successor's stays, and a sentence in `conflicts` says so.
void inherit(Body& successor, const Body& other, std::vector<Message>& conflicts);

/// The same for the class, properties and unknown keys of the shapes, where those of `other` will be gone.
void inheritShapeData(Body& successor, const Body& other, std::vector<Message>& conflicts);

} // namespace kerf
