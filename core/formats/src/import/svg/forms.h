#pragma once

#include "import/svg/walk.h"

namespace kerf {

/// What becomes of one figure. Points are in meters.
struct FigureForm {
    const Figure* figure = nullptr;
    std::vector<Polygon> polygons; ///< Solid, unless the figure is a picture.
    std::optional<Circle> circle;  ///< Stands for the polygons.
    std::vector<Chain> chains;
    std::string color;
    bool isOutline = false; ///< Its polygons are what its lines enclose, and have no paint of their own.

    Box box() const;
};

/// Bottom first, and only those of which something is left. They point into the drawing. The rest is told to the
/// builder.
std::vector<FigureForm> formsOf(const SvgDrawing& drawing, LevelBuilder& builder);

} // namespace kerf
