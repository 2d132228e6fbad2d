#include "export/exporters.h"

#include <QFileInfo>

#include <algorithm>

namespace kerf {

const ExportOption* Exporter::findOption(std::string_view optionName) const
{
    const auto found = std::ranges::find(options, optionName, &ExportOption::name);
    return found != options.end() ? &*found : nullptr;
}

bool Exporter::hasSuffixOf(const QString& path) const
{
    return std::ranges::count(suffixes, QFileInfo(path).suffix().toLower().toStdString()) > 0;
}

std::span<const Exporter> exporters()
{
    static const std::vector<Exporter> table{layoutExporter(), godot3Exporter(), godot4Exporter(), loveExporter(),
                                             htmlExporter(),   rubeExporter(),   tiledExporter(),  svgExporter(),
                                             pngExporter(),    atlasExporter()};
    return table;
}

const Exporter* findExporter(std::string_view name)
{
    const auto found = std::ranges::find(exporters(), name, &Exporter::name);
    return found != exporters().end() ? &*found : nullptr;
}

} // namespace kerf
