#include "export/exporters.h"

#include <algorithm>

namespace kerf {

std::span<const Exporter> exporters()
{
    static const std::vector<Exporter> table{layoutExporter(), godot3Exporter(), godot4Exporter(),
                                             loveExporter(),   rubeExporter(),   tiledExporter(),
                                             svgExporter(),    pngExporter(),    atlasExporter()};
    return table;
}

const Exporter* findExporter(std::string_view name)
{
    const auto found = std::ranges::find(exporters(), name, &Exporter::name);
    return found != exporters().end() ? &*found : nullptr;
}

} // namespace kerf
