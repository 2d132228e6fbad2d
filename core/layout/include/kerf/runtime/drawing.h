#pragma once

#include <kerf/runtime/layout.h>

#include <set>

// Help for a game that draws a layout.

namespace kerf {

/// The files of all its textures, edge art and images, which a game can load before it needs them. Without markers'.
std::set<std::string> drawnImageFiles(const Layout& layout);

/// The same picture with each uv from 0 to 1, for a renderer that cannot repeat an image, as SDL's cannot. Triangles
/// are cut where the image starts again. Any that would bring the repeats past a million in all is left out.
Mesh cutAtRepeats(const Mesh& mesh);

} // namespace kerf
