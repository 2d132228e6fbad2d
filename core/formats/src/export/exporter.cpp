#include <kerf/formats/exporter.h>

#include <QFileInfo>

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

} // namespace kerf
