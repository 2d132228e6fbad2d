#include <kerf/formats/exporter.h>

// Each format is an `Exporter somethingExporter()` in a file of its own, and needs no header.
#define KERF_EXPORTER(row)                                                                                             \
    extern Exporter row();                                                                                             \
    table.push_back((row)())

namespace kerf {

static std::vector<Exporter> listExporters()
{
    std::vector<Exporter> table;
    KERF_EXPORTER(layoutExporter);
    KERF_EXPORTER(godot3Exporter);
    KERF_EXPORTER(godot4Exporter);
    KERF_EXPORTER(loveExporter);
    KERF_EXPORTER(rubeExporter);
    KERF_EXPORTER(tiledExporter);
    KERF_EXPORTER(svgExporter);
    KERF_EXPORTER(pngExporter);
    KERF_EXPORTER(atlasExporter);
    return table;
}

std::span<const Exporter> exporters()
{
    static const std::vector<Exporter> table = listExporters();
    return table;
}

const Exporter* findExporter(std::string_view name)
{
    const auto found = std::ranges::find(exporters(), name, &Exporter::name);
    return found != exporters().end() ? &*found : nullptr;
}

} // namespace kerf
