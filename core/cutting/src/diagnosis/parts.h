#pragma once

#include <kerf/cutting/diagnosis.h>

namespace kerf::diagnosis {

/// How far rounding to 32-bit floats may have moved a point off a line.
double roundingOf(const Ring& ring);

/// "0, 3, 4", cut short if there are many.
std::string listOf(const std::vector<int>& vertices);

std::vector<Finding> findDefects(const Ring& points);

/// Where edges cross, up to `most` places.
std::vector<Vec2> findCrossings(const Ring& points, size_t most);

std::vector<PitfallCheck> checkPitfalls(const Ring& outline, const Segment& line, bool isConcave);

} // namespace kerf::diagnosis
