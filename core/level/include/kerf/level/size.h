#pragma once

#include <kerf/level/level.h>

// Holds a level to the limits of kerf/base/limits.h. The Error that is thrown names the limit.

namespace kerf {

struct LevelSize {
    size_t objects = 0;
    size_t shapes = 0;
    size_t steps = 0;
    size_t pieces = 0;
    size_t vertices = 0;
    size_t textBytes = 0;
    /// Bond edits, and the places where pieces of two shapes may meet, which are costly to find.
    size_t bonds = 0;

    LevelSize& operator+=(const LevelSize& other);
};

/// It may stop counting once it is past a limit.
LevelSize sizeOf(const Body& body);

/// The bytes of names and properties that each piece of the shape gets a copy of, once it is a body.
size_t textOfPiece(const Body& body, const Shape& shape);

void requireWithinLimits(const LevelSize& size);
/// The bodies need not be valid yet.
void requireWithinLimits(const std::vector<Body>& bodies);
/// For its own objects and settings.
void requireWithinLimits(const Level& level);

/// Counts what the instances would bring too, without doing the work: a small file can ask for a great deal through
/// instances of instances.
void requireRoomToFlatten(const Level& level);

} // namespace kerf
