#pragma once

#include "model/scene.h"

// These change an altered body's pieces. They leave the gone ones in its list, until `dropGonePieces`.

namespace kerf::fracture {

/// How the parts of a piece hang together.
enum class Joining { Bonded, Welded, Cracked, Severed };

/// Puts polygons that tile the piece in its place, and gives their numbers. Each of its bonds passes to the parts that
/// share a border with that neighbor. `line` is the cut, if it was one straight line.
std::vector<int> replacePiece(Body& body, int piece, std::vector<Polygon> parts, Joining joining,
                              const std::optional<Segment>& line = {});

void removePiece(Body& body, int piece);
void dropGonePieces(Body& body);

/// Makes a piece of a circle, welded to those that it touches if the body has bonds.
int solidifyCircle(Body& body, int circle);

/// Bonds the shapes of a plain body that touch, unbreakably.
void weld(Body& body);

} // namespace kerf::fracture
