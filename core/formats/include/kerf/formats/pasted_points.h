#pragma once

#include <kerf/geometry/vec2.h>

#include <QString>

#include <vector>

namespace kerf {

inline constexpr size_t mostPastedPoints = 20'000;
inline constexpr qsizetype mostPastedCharacters = 2'000'000;

/// The points in a piece of source code, JSON or a table, in the order of their indices or else as written.
/// Empty for blank text. What could be read in two ways, or only in part, throws an Error that names the line.
/// Every coordinate is finite.
std::vector<Vec2> readPastedPoints(const QString& text);

} // namespace kerf
