#pragma once

#include "import/common/level_builder.h"
#include "import/tiles/aseprite_file.h"

#include <kerf/geometry/measure.h>

#include <QImage>
#include <QTransform>

#include <tuple>

// The pictures of tiles. The unit is a pixel, and y is down.

namespace kerf {

/// An image that tiles are taken from.
struct SheetSource {
    std::string file; ///< Absolute. Empty if there is none, or if it is embedded.
    QByteArray embedded;
    std::optional<QRgb> transparent; ///< The color that stands for no pixel.

    bool isEmpty() const { return file.empty() && embedded.isEmpty(); }
    /// Whether the file cannot serve as it is, so that a level needs a picture made of it.
    bool needsPicture() const { return !embedded.isEmpty() || transparent || isAsepriteFile(file); }
};

inline constexpr QRgb noTint = 0xffffffff;

/// Multiplies each channel.
QRgb tinted(QRgb color, QRgb tint);

/// Decodes each image once, when a tile first needs it.
class TileSheets {
public:
    explicit TileSheets(LevelBuilder& builder) : m_builder(builder) {}

    /// Premultiplied. Null for one that cannot be read, which the report then tells. Throws an Error past the limit.
    QImage find(const SheetSource& source, QRgb tint = noTint);

private:
    QImage decoded(const SheetSource& source);
    void spendOn(QSize size);

    LevelBuilder& m_builder;
    std::map<std::tuple<std::string, const char*, std::optional<QRgb>, QRgb>, QImage> m_sheets;
};

/// One tile as it is drawn.
struct TileArt {
    QImage sheet; ///< Null for a tile without art.
    QRect source;
    QTransform placement; ///< From the tile's own pixels to those around the point where it stands.
    double opacity = 1;

    /// The pixels that it covers around that point.
    QRect reach() const;
    void paint(QPainter& painter, QPoint at) const;
};

/// Spends on the painting, and so throws an Error past the limit. Call it before any of the work.
void spendOnPicture(QSize size, ImportBudget& budget);
QImage clearPicture(QSize size);
QRect pixelsAround(const Box& box);
Vec2 centerOf(const QRect& rect);
Vec2 extentOf(const QRect& rect);

/// Clears the pixels that the outlines cover, where the picture's top left corner lies at `origin`. One that is partly
/// covered stays only if it borders on art outside, so that art which follows a slope leaves no fringe.
void eraseCovered(QImage& picture, QPoint origin, const std::vector<const Polygon*>& outlines);

/// The least rectangle around the pixels that are not clear.
QRect paintedPartOf(const QImage& picture);

} // namespace kerf
