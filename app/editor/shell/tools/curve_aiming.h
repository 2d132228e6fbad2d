#pragma once

#include "tools/editing.h"

#include <kerf/geometry/angles.h>

namespace kerf {

/// The handle of a curve's point that was dragged out by `offset`. Shift turns it in steps. It snaps to no object.
inline Vec2 aimedHandle(const Context& context, Vec2 offset, Qt::KeyboardModifiers modifiers)
{
    if (!modifiers.testFlag(Qt::ShiftModifier))
        return roundedForZoom(context, offset);
    return direction(std::round(angleOf(offset) / angleStep) * angleStep) *
           roundedForZoom(context, {length(offset), 0}).x;
}

} // namespace kerf
