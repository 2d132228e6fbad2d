#include "export/exporters.h"

#include <kerf/formats/files.h>

namespace kerf {

std::span<const Exporter> exporters()
{
    static const std::vector<Exporter> table{
        {"layout", Message::tr("Kerf layout"), {"json"}, writeLayout},
        {"godot3", Message::tr("Godot 3 scene"), {"tscn"}, writeGodot3},
        {"godot4", Message::tr("Godot 4 scene"), {"tscn"}, writeGodot4},
        {"love", Message::tr("LÖVE module"), {"lua"}, writeLove},
    };
    return table;
}

const Exporter* findExporter(std::string_view name)
{
    const auto found = std::ranges::find(exporters(), name, &Exporter::name);
    return found != exporters().end() ? &*found : nullptr;
}

ExportResult exportLevel(const Level& level, const QString& levelFolder, const ExportTarget& target,
                         FixtureCache& fixtures, const Progress& progress)
{
    const Exporter* exporter = findExporter(target.format);
    if (!exporter)
        throw Error(Message::tr("there is no export format \"%1\"").arg(target.format));
    BuiltLayout built = buildLayout(level, fixtures, progress.part(0, 0.8));
    built.requireNoErrors();
    const QString file = resolvePath(levelFolder, target.file);
    rewritePaths(built.layout, movedPaths(levelFolder, folderOf(file)));

    ExportResult result = exporter->write({built.layout, file, target.options, progress.part(0.8, 1)});
    for (const Problem& problem : built.problems)
        result.notes.push_back(problem.message);
    return result;
}

} // namespace kerf
