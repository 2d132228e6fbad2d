#pragma once

#include <kerf/geometry/polygon.h>

#include <QTransform>

#include <cstdint>
#include <string>

// Where Tiled draws things. The unit is a pixel, y is down, and angles are degrees clockwise.

namespace kerf {

struct TiledGrid {
    std::string orientation;
    Vec2 tileSize;
    double rows = 0;
    std::string renderOrder;
    bool staggersX = false;
    bool staggersEven = false;
    double hexSide = 0;

    bool isIsometric() const { return orientation == "isometric"; }
    bool isStaggered() const { return orientation == "staggered" || orientation == "hexagonal"; }

    /// An offset between objects' points, as it is drawn.
    Vec2 projected(Vec2 offset) const;
    /// Where an object's position is drawn.
    Vec2 placeOf(Vec2 position) const;
    /// The bottom left corner of the box around a cell, on which its tile stands.
    Vec2 cornerOf(std::int64_t column, std::int64_t row) const;
};

/// The top four bits of a tile's global number.
namespace tiledFlip {
inline constexpr std::uint32_t horizontal = 0x80000000;
inline constexpr std::uint32_t vertical = 0x40000000;
inline constexpr std::uint32_t diagonal = 0x20000000; ///< On a hexagonal map, a turn by 60 degrees.
inline constexpr std::uint32_t third = 0x10000000;    ///< Only on a hexagonal map, a turn by 120 degrees.
inline constexpr std::uint32_t all = 0xf0000000;
} // namespace tiledFlip

/// A tile's picture is scaled, then turned, and then has its center here.
struct TilePose {
    Vec2 center;
    double rotation = 0;
    Vec2 scale{1, 1}; ///< Negative where it is flipped.

    /// From the pixels of a tile of this size.
    QTransform transform(Vec2 tileSize) const;
};

Vec2 mapped(const QTransform& transform, Vec2 point);
/// It is wound the right way also after a flip.
Polygon mapped(const QTransform& transform, Polygon polygon);

} // namespace kerf
