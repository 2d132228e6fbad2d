#include <kerf/formats/pixel_art.h>

#include <QImage>

#include <unordered_set>

namespace kerf {

bool looksLikePixelArt(const QImage& image)
{
    // The large palettes of pixel artists have 64 colors. Smooth edges or shading soon make more.
    constexpr size_t mostColors = 64;
    // A shadow or a pane may be translucent, whereas smooth edges have many degrees of it.
    constexpr size_t mostTranslucentColors = 4;
    if (image.isNull())
        return false;
    const QImage pixels = image.depth() == 32 ? image : image.convertToFormat(QImage::Format_ARGB32);
    std::unordered_set<QRgb> colors;
    size_t translucent = 0;
    for (int y = 0; y < pixels.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(pixels.constScanLine(y));
        for (int x = 0; x < pixels.width(); ++x) {
            if (qAlpha(row[x]) == 0 || (x > 0 && row[x] == row[x - 1]) || !colors.insert(row[x]).second)
                continue;
            translucent += qAlpha(row[x]) < 255 ? 1 : 0;
            if (colors.size() > mostColors || translucent > mostTranslucentColors)
                return false;
        }
    }
    return true;
}

} // namespace kerf
