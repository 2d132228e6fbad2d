#pragma once

#include <kerf/runtime/look.h>

namespace kerf::strips {

/// Sets the ends of edges that follow one another, so that the image runs on for as long as the art stays the same.
void layOutPath(std::vector<Edging::Edge>& path, bool isClosed, const std::vector<EdgeArt>& arts);

/// The same for edges in any order, which are linked where one starts at the end of another.
std::vector<Edging::Edge> laidOut(const std::vector<Edging::Edge>& edges, const std::vector<EdgeArt>& arts);

} // namespace kerf::strips
