#pragma once

#include "breaking/division.h"
#include <kerf/layout/shapes.h>

#include <functional>

namespace kerf {

struct Slice {
    Division division;
    Vec2 point; ///< On the cut, in the body's frame.
    int severedBonds = 0;
    bool reshapes = false; ///< False if the line only ran along bonds.
};

/// Cuts the shapes that `mayCut` allows along a line in the body's frame. Nothing if that changes nothing.
std::optional<Slice> sliceBody(LayoutBody body, const std::vector<Bond>& cracks, const Segment& line,
                               const std::function<bool(ShapeRef)>& mayCut);

} // namespace kerf
