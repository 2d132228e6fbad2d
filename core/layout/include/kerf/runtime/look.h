#pragma once

#include <kerf/geometry/vec2.h>

#include <optional>
#include <string>

// How a material is drawn. Lengths are in meters and angles in radians. Paths are UTF-8, relative to the file that
// names them.

namespace kerf {

/// An image that is repeated along an outline, with its top facing away from the solid.
struct EdgeArt {
    std::string file;
    Vec2 size{1, 0.25};  ///< Of one repeat: along the outline, and across it.
    double overhang = 0; ///< How much of its height lies outside the outline.

    bool operator==(const EdgeArt&) const = default;
};

struct Look {
    std::string texture; ///< Repeated over each shape of a body that has no texture of its own. It may be empty.
    Vec2 textureSize{1, 1};
    std::optional<EdgeArt> top;    ///< On edges that face up and are no steeper than `slope`.
    std::optional<EdgeArt> side;   ///< On the steeper edges.
    std::optional<EdgeArt> bottom; ///< On edges that face down and are no steeper than `slope`.
    std::optional<EdgeArt> fresh;  ///< On the faces that a break, a slice or a carve opens.
    double slope = 0.9;

    bool operator==(const Look&) const = default;
};

} // namespace kerf
