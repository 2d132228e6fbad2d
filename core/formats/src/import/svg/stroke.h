#pragma once

#include "import/svg/paint.h"
#include "import/svg/pen.h"

#include <QPainterPath>

namespace kerf {

/// The form of a stroke. Its lengths are in the units that `toMeters` takes.
struct StrokeStyle {
    Affine toMeters;
    double width = 1;
    Qt::PenCapStyle cap = Qt::FlatCap;
    Qt::PenJoinStyle join = Qt::SvgMiterJoin;
    double miterLimit = 4;
    std::vector<double> dashes; ///< Each dash and then its gap. Empty for a solid line.
    double dashOffset = 0;

    double widthInMeters() const { return width * toMeters.meanScale(); }
    /// In meters, at least as far as the paint lies from the path.
    double reach() const;
};

/// `page` is the size that percentages refer to.
StrokeStyle strokeStyleOf(const Paint& paint, const Affine& toMeters, Vec2 page);

/// The paint, to be filled. Points are in meters. Throws an Error once the steps are used up.
QPainterPath strokePath(const std::vector<Subpath>& subpaths, const StrokeStyle& style, Budget& steps);

/// The same as rings that wind counter-clockwise round the paint, once or more. They may cross. `tolerance` is in
/// meters. Throws an Error as `Pen` does.
std::vector<Ring> strokeRings(const std::vector<Subpath>& subpaths, const StrokeStyle& style, double tolerance,
                              Budget& steps);

} // namespace kerf
