#include <kerf/formats/sprites.h>

#include <unordered_set>

namespace kerf {

bool isPixelArt(const QImage& image)
{
    // A palette's size. A smoothed edge alone has more shades than the shadows and glass of pixel art.
    constexpr size_t mostColors = 256;
    constexpr size_t mostAlphas = 3;
    // Without a clear pixel there is no edge to go by, and a small painting may have few colors too.
    constexpr size_t mostColorsIfOpaque = 48;
    const QImage pixels = image.convertToFormat(QImage::Format_ARGB32);
    std::unordered_set<QRgb> colors;
    std::unordered_set<int> alphas;
    bool hasClear = false;
    for (int y = 0; y < pixels.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(pixels.constScanLine(y));
        for (int x = 0; x < pixels.width(); ++x) {
            if (x > 0 && row[x] == row[x - 1])
                continue;
            const int alpha = qAlpha(row[x]);
            hasClear = hasClear || alpha == 0;
            if (alpha > 0)
                colors.insert(row[x]);
            if (alpha > 0 && alpha < 255)
                alphas.insert(alpha);
        }
        if (colors.size() > mostColors || alphas.size() > mostAlphas)
            return false;
    }
    return hasClear || colors.size() <= mostColorsIfOpaque;
}

} // namespace kerf
