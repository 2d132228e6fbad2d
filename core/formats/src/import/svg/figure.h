#pragma once

#include "import/common/xml.h"
#include "import/svg/stroke.h"

#include <kerf/runtime/body.h>

#include <QBrush>
#include <QImage>

#include <memory>

// What a drawing shows, with every reference and style resolved. Points are in meters.

namespace kerf {

/// In standard deviations, how far a blur shows.
inline constexpr double blurReach = 3;

struct Effect;
struct PatternTile;

/// What a fill or a stroke is painted with. The default one paints nothing.
struct Ink {
    QColor color = Qt::transparent; ///< Of a gradient, the mean. Not valid for a pattern or a picture.
    double opacity = 1;
    QBrush gradient;                         ///< `Qt::NoBrush` unless it is one.
    std::shared_ptr<const PatternTile> tile; ///< Null unless it is a pattern.
    QImage picture;                          ///< Null unless it is one. Its pixels are the figure's user units.

    bool shows() const { return opacity > 0 && (!color.isValid() || color.alpha() > 0); }
};

/// A visible path, basic shape or picture.
struct Figure {
    const XmlElement* element = nullptr;
    const XmlElement* named = nullptr; ///< The element itself, or the `use` that placed it.
    const XmlElement* layer = nullptr;
    std::string key; ///< Tells it from the other figures, also after the drawing is edited.
    Affine toMeters; ///< From its user units.
    std::vector<Subpath> subpaths;
    std::optional<Circle> circle;
    Ink fill;
    FillRule fillRule = FillRule::NonZero;
    Ink stroke;
    StrokeStyle strokeStyle;
    bool paintsStrokeFirst = false;
    std::shared_ptr<const Effect> effect; ///< The innermost.
    /// Only for the group of a body or a marker that Kerf exported. It has no subpaths, and its shapes follow it.
    std::optional<Pose> pose;
    bool isOfBody = false; ///< Whether it is one of those shapes.
    bool isHidden = false; ///< In a hidden layer that Kerf exported.

    std::vector<Ring> rings() const;
    bool isPicture() const { return !fill.picture.isNull(); }
    /// With room for the stroke and for blurs.
    Box reach() const;
    /// "#rrggbb", or "#rrggbbaa" if it is translucent. Empty for a pattern or a picture.
    std::string colorOf(const Ink& ink) const;
};

/// What an element does to all that it holds, taken as one picture.
struct Effect {
    std::shared_ptr<const Effect> outer;
    double opacity = 1;
    /// What a clip path, a viewport or a mask lets through.
    std::optional<std::vector<Polygon>> window;
    std::vector<Figure> mask;
    bool masksByAlpha = false; ///< Otherwise by brightness.
    double blur = 0;           ///< The standard deviation in meters.
};

struct PatternTile {
    Affine frame; ///< Takes the unit square to the tile.
    std::vector<Figure> figures;
};

/// How the report and the level name an element: its label in the drawing program, or else its id.
const std::string& labelOf(const XmlElement& element);

/// How the report names an element.
Message placeOf(const XmlElement& element);

} // namespace kerf
