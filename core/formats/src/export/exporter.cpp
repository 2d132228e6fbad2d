#include "carried/carried.h"
#include "export/exporters.h"
#include "export/options.h"

namespace kerf {

std::span<const Exporter> exporters()
{
    static const ExportOption ppm = pixelsOption();
    static const ExportOption profile = profileOption();
    static const ExportOption breakables = breakablesOption();
    // clang-format off
    static const std::vector<Exporter> table{
        {"layout", Message::tr("Kerf layout"), {"json"}, writeLayout, {ppm, profile}, "\"kerf-layout\""},
        {"godot3", Message::tr("Godot 3 scene"), {"tscn"}, writeGodot3, {ppm}, "kerf_pixels_per_meter"},
        {"godot4", Message::tr("Godot 4 scene"), {"tscn"}, writeGodot4, {ppm}, "kerf_pixels_per_meter"},
        {"love", Message::tr("LÖVE module"), {"lua"}, writeLove, {ppm, profile}, "-- A level exported by Kerf"},
        {"rube", Message::tr("R.U.B.E scene"), {"json"}, writeRube, {ppm, profile, breakables}, carriedKey::level},
        {"tiled", Message::tr("Tiled map"), {"tmx", "tmj", "json"}, writeTiled, {ppm, breakables}, carriedKey::level},
        {"svg", Message::tr("SVG picture"), {"svg"}, writeSvg,
         {ppm, breakables, lineOption(), orderOption(), transparentOption()}, "data-kerf-level"},
        {"png", Message::tr("PNG picture"), {"png"}, writePng,
         {ppm, breakables, lineOption(), orderOption(), transparentOption(), maxSizeOption()}, pictureMark},
        {"atlas", Message::tr("Sprite atlas"), {"json"}, writeAtlas,
         {ppm, bodiesOption(), bleedOption(), maxSizeOption()}, atlasMark},
    };
    // clang-format on
    return table;
}

const Exporter* findExporter(std::string_view name)
{
    const auto found = std::ranges::find(exporters(), name, &Exporter::name);
    return found != exporters().end() ? &*found : nullptr;
}

const ExportOption* Exporter::findOption(std::string_view optionName) const
{
    const auto found = std::ranges::find(options, optionName, &ExportOption::name);
    return found != options.end() ? &*found : nullptr;
}

} // namespace kerf
