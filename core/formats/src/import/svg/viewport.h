#pragma once

#include "import/common/xml.h"
#include "import/svg/affine.h"

namespace kerf {

/// The place that an `svg` or a `symbol` gives to what it holds.
struct Viewport {
    Affine toOuter;          ///< From the user units inside.
    Vec2 page;               ///< The size that percentages refer to inside.
    std::optional<Box> port; ///< What shows, in the units outside.
};

/// The outer units are a browser's pixels, moved so that the drawing's own origin stays at (0, 0). Throws an Error with
/// the place for a length that is none.
Viewport rootViewport(const XmlElement& root);

/// `use` is the element that placed it, or null. `page` is that of the viewport outside. Throws as `rootViewport` does.
Viewport nestedViewport(const XmlElement& element, const XmlElement* use, Vec2 page);

} // namespace kerf
