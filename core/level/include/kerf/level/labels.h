#pragma once

#include <kerf/geometry/trace.h>

#include <string>

namespace kerf {

/// The indices of the polygon's vertices (the outline, then each hole) in the order in which the file lists them.
std::vector<int> listedOrder(const Polygon& polygon, bool listedClockwise);

/// A, B, C and so on without P, Q, V and X, or V1, V2, V3 where the letters would run out. One for each vertex of the
/// outline and then of the holes; the letters go round in the order in which the file lists the vertices.
std::vector<std::string> vertexLabels(const Polygon& polygon, bool listedClockwise);

/// One for each of the trace's points. The first cut point is P, the last Q, and those between X1, X2 and so on.
std::vector<std::string> pointLabels(const Polygon& polygon, bool listedClockwise, const CutTrace& trace);

} // namespace kerf
