#pragma once

#include "import/common/level_builder.h"

#include <QImage>
#include <QPainterPath>

namespace kerf {

/// One sprite of an image. Places are in pixels, with y down.
struct SpriteFrame {
    std::string name;
    std::string key; ///< Tells it from the other frames, also after the source is edited.
    std::string file;
    QImage sheet;
    QRect area;                ///< Where it lies in the sheet.
    bool isRotated = false;    ///< It lies there a quarter turn clockwise.
    QPainterPath stencil;      ///< Unless it is empty, the only part of the sheet that is this sprite's.
    Vec2 corner;               ///< Where its top left goes in the level, once it is upright.
    std::optional<Vec2> pivot; ///< Its body's origin, in the level too. Without one, that is the center of its area.
};

/// Traces the frames, and adds a body for each that is not empty, as the options say. Throws an Error if all are.
/// `grid` is the size of the frames if they are the cells of one image, which may be joined.
void addSpriteBodies(const std::vector<SpriteFrame>& frames, std::optional<Vec2> grid, LevelBuilder& builder);

} // namespace kerf
