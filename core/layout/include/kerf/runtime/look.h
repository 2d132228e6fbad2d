#pragma once

#include <kerf/geometry/vec2.h>

#include <map>
#include <optional>
#include <string>
#include <vector>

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

/// By the name of the material.
using Looks = std::map<std::string, Look, std::less<>>;

/// What Kerf needs to make a body's strips again once its shapes have changed. A game has no need to read it.
struct Edging {
    /// Where an edge meets its neighbor.
    struct End {
        double u = 0;       ///< In repeats of the art.
        double turn = 0;    ///< From -pi to pi, and positive at a convex corner.
        bool joins = false; ///< Whether the same art goes on.

        bool operator==(const End&) const = default;
    };

    /// A stretch of the outline that the level gave the body, in the body's frame and with the solid on its left.
    struct Edge {
        Segment line;
        int art = -1;   ///< An index into `arts`, or -1.
        int chain = -1; ///< The index of the body's chain that it is part of, or -1.
        End start;
        End end;

        bool operator==(const Edge&) const = default;
    };

    std::vector<EdgeArt> arts; ///< In the order in which they are drawn.
    std::vector<Edge> edges;
    std::map<std::string, EdgeArt, std::less<>> fresh; ///< By the name of the material.

    bool operator==(const Edging&) const = default;
};

} // namespace kerf
