#pragma once

class QImage;

namespace kerf {

/// Whether the image would be spoiled by smoothing when it is enlarged: it has few colors, and hardly any pixel that
/// is only partly opaque.
bool looksLikePixelArt(const QImage& image);

} // namespace kerf
