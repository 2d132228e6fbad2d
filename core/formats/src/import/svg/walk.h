#pragma once

#include "import/common/level_builder.h"
#include "import/svg/paint.h"

#include <array>

namespace kerf {

/// The area to which a clip path confines what it applies to.
struct Clip {
    std::vector<Polygon> area;
    std::shared_ptr<const Clip> outer;
};

/// A visible path or basic shape, in meters.
struct Figure {
    const XmlElement* element = nullptr;
    const XmlElement* named = nullptr; ///< The element itself, or the `use` that placed it.
    const XmlElement* layer = nullptr;
    Paint paint;
    std::vector<Subpath> subpaths;
    std::optional<Circle> circle;
    std::shared_ptr<const Clip> clip;
    /// Only for the group of a body or a marker that Kerf exported. It has no subpaths, and its shapes follow it.
    std::optional<Pose> pose;
    bool isOfBody = false; ///< Whether it is one of those shapes.
    bool isHidden = false; ///< In a hidden layer that Kerf exported.

    std::vector<Ring> rings() const;
};

/// The left, top, width and height of the element's `viewBox`, or nothing.
std::optional<std::array<double, 4>> viewBoxOf(const XmlElement& element);

/// How the report and the level name an element: its label in the drawing program, or else its id.
const std::string& labelOf(const XmlElement& element);

/// What of the polygons lies within the window.
std::vector<Polygon> clipped(const std::vector<Polygon>& polygons, const std::vector<Polygon>& window,
                             ImportBudget& budget);

/// Bottom first. What is hidden or has no outline is told to the builder.
std::vector<Figure> figuresOf(const XmlElement& root, SvgDocument& document, LevelBuilder& builder);

} // namespace kerf
