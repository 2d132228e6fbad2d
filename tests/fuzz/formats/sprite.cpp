#include "fuzz/formats/import_run.h"

#include <kerf/cutting/repair.h>

#include <QBuffer>
#include <QImage>

#include <algorithm>

namespace kerf::fuzz {
namespace {

// The input is a byte each for the width, the threshold, the tolerance and the other options, and then the pixels:
// one alpha to a byte, or eight pixels that are solid or clear.
constexpr size_t optionBytes = 4;
constexpr size_t mostPixels = 1024;

AlphaMap pixelsOf(std::string_view data, int width, bool arePacked)
{
    AlphaMap map{width};
    for (const char byte : data) {
        for (int bit = 0; bit < (arePacked ? 8 : 1) && map.alpha.size() < mostPixels; ++bit)
            map.alpha.push_back(static_cast<std::uint8_t>(arePacked ? (byte >> bit & 1) * 255 : byte));
    }
    map.height = (static_cast<int>(map.alpha.size()) + width - 1) / width;
    map.alpha.resize(static_cast<size_t>(width) * map.height);
    return map;
}

std::string pngFileOf(const AlphaMap& map)
{
    const QImage alpha(map.alpha.data(), map.width, map.height, map.width, QImage::Format_Alpha8);
    QBuffer buffer;
    alpha.convertToFormat(QImage::Format_ARGB32).save(&buffer, "png");
    return buffer.data().toStdString();
}

} // namespace

bool run(std::string_view input)
{
    if (input.size() <= optionBytes)
        return false;
    const auto byte = [&](size_t i) { return static_cast<std::uint8_t>(input[i]); };
    const ImportOptions options{.pixelsPerMeter = 1 << (byte(3) >> 2 & 7),
                                .trace = {std::max<int>(byte(1), 1), byte(2) % 32 / 4.0},
                                .splitIslands = (byte(3) & 2) != 0};
    const AlphaMap map = pixelsOf(input.substr(optionBytes), byte(0) % 32 + 1, (byte(3) & 1) != 0);
    const bool isSolid = std::ranges::max(map.alpha) >= options.trace.threshold;

    const std::vector<Polygon> islands = traceImage(map, options.trace);
    require(islands.empty() != isSolid, "solid pixels give an island");
    for (const Polygon& island : islands)
        require(area(island) > 0 && !findFlaw(island), "a traced island is a valid polygon");
    require(importsSoundly("Sprite", pngFileOf(map), options) == isSolid, "a small sprite with solid pixels comes in");

    ImportOptions asSheet = options;
    asSheet.grid = {(byte(0) >> 5) * 3.0 + 2, (byte(2) >> 5) * 3.0 + 2};
    asSheet.spriteShape = static_cast<SpriteShape>(byte(3) >> 5 & 3);
    asSheet.joinShapes = (byte(3) & 128) != 0;
    require(importsSoundly("Sprite", pngFileOf(map), asSheet) == isSolid, "a small sheet with solid pixels comes in");
    return isSolid;
}

} // namespace kerf::fuzz
