#pragma once

#include <kerf/geometry/vec2.h>

#include <cstdint>
#include <optional>
#include <string>

namespace kerf {

/// What a fracture pattern is asked for, in the frame of the shape that it breaks.
struct PatternSettings {
    std::string pattern = "voronoi";
    int pieces = 20;
    std::uint32_t seed = 1;
    std::optional<Vec2> focus;   ///< Where the blow lands.
    std::optional<double> angle; ///< Of the grain, the courses or the slices. Without one, the shape decides.
    double roughness = 0;        ///< From 0, straight edges, to 1.

    bool operator==(const PatternSettings&) const = default;
};

} // namespace kerf
