#pragma once

#include "import/common/level_builder.h"
#include "import/svg/figure.h"

namespace kerf {

/// A part of the drawing that needs a picture.
struct LookRequest {
    std::vector<Polygon> area;          ///< In meters. It is not empty.
    std::vector<const Figure*> figures; ///< What is painted there, bottom first.
};

/// Where a request was painted. Both lie in the world.
struct PaintedLook {
    Texture texture; ///< The whole sheet, which it shares with others.
    Sprite sprite;   ///< Only its own part.
};

/// Paints each request by itself, so that no body carries the picture of one that lay over it, and packs the pictures
/// into few files. Throws an Error if that is past the limit.
std::vector<PaintedLook> paintLooks(const std::vector<LookRequest>& requests, const std::string& stem,
                                    LevelBuilder& builder);

} // namespace kerf
