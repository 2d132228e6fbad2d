#pragma once

#include <kerf/formats/importer.h>

#include <QImage>

#include <array>

namespace kerf {

/// In the order of `SpriteShape`.
inline constexpr std::array<std::string_view, 4> spriteShapeNames{"outline", "hull", "box", "circle"};

namespace limits {
inline constexpr Range gridCell{1, 32768};     ///< In pixels.
inline constexpr Range spriteWidth{0.05, 1e4}; ///< In meters.
} // namespace limits

/// From "WxH", or from one number for a square. Throws an Error that says what was expected.
Vec2 parseGrid(const std::string& text);

/// The pixels of a source that is an image file. Null for any other.
QImage imageOf(const ImportSource& source);

/// The size in pixels of the cells, if the image looks like a sheet of sprites or tiles.
std::optional<Vec2> guessGrid(const QImage& image);

/// Whether it has the few colors and hard edges of art that is drawn pixel by pixel.
bool isPixelArt(const QImage& image);

} // namespace kerf
