#pragma once

#include <kerf/base/progress.h>
#include <kerf/geometry/polygon.h>

#include <cstdint>

namespace kerf {

/// One byte for each pixel, row by row from the top.
struct AlphaMap {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> alpha;
};

struct TraceSettings {
    int threshold = 128;  ///< From 1 to 255. A pixel with at least this alpha is solid.
    double tolerance = 1; ///< How far an outline may stray from the pixels' border, in pixels.

    bool operator==(const TraceSettings&) const = default;
};

/// A valid polygon for each island of solid pixels; pixels that touch at a corner are one island. The unit is a pixel,
/// y is up, and the image's top left corner is the origin. Small rings are simplified less than the tolerance allows,
/// so that they keep their area. Throws an Error for an image whose borders are too long to trace, such as noise.
std::vector<Polygon> traceImage(const AlphaMap& image, const TraceSettings& settings, const Progress& progress = {});

} // namespace kerf
