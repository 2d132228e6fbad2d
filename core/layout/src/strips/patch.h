#pragma once

#include <kerf/geometry/measure.h>
#include <kerf/runtime/look.h>

namespace kerf::strips {

struct PatchVertex {
    Vec2 point;
    Vec2 uv;
};

/// A convex, counter-clockwise part of a strip, over which the image is not bent.
using Patch = std::vector<PatchVertex>;

Ring cornersOf(const Patch& patch);

/// The part to the left of the endless line. It is empty if that has no area.
Patch leftOf(const Patch& patch, const Segment& line);

enum class Side { Outside, Inside };

/// The art on one side of an edge, mitered to its neighbors but not yet clipped to the solid.
std::vector<Patch> patchesAlong(const Edging::Edge& edge, const EdgeArt& art, Side side);

} // namespace kerf::strips
