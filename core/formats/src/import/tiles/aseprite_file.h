#pragma once

#include <kerf/base/budget.h>

#include <QImage>

// Aseprite's own files, which LDtk and Tiled take as the images of tilesets.

namespace kerf {

/// By its suffix, as those programs tell it.
bool isAsepriteFile(std::string_view path);

/// The visible layers of the first frame. Spends the picture's pixels and each layer's. Throws an Error if the file is
/// damaged, or has a layer that Kerf cannot paint.
QImage decodeAseprite(const QByteArray& bytes, Budget& pixels);

} // namespace kerf
