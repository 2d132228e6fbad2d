#include "import/again/recording.h"
#include "import/importers.h"

#include <kerf/base/error.h>
#include <kerf/formats/files.h>

#include <QFileInfo>
#include <QImageReader>

namespace kerf {
namespace {

QByteArray suffixOf(const SourceFile& file)
{
    return QFileInfo(QString::fromStdString(file.path)).suffix().toLower().toUtf8();
}

// For the near misses, what to bring instead.
Message whyUnsupported(const SourceFile& file)
{
    const std::string root = file.xml ? file.xml->name : "";
    const std::string type = file.hasKey("type") ? file.json->at("type").json() : "";
    if (file.hasKey("metaworld"))
        return Message::tr("this is a R.U.B.E project; export the scene from R.U.B.E as JSON, and import that");
    if (file.hasKey("format") && file.json->at("format").json() == "\"kerf-level\"")
        return Message::tr("this is a Kerf level already; open it instead");
    if (file.hasKey("layerInstances"))
        return Message::tr("this is one level of an LDtk project; import the project");
    if (root == "tileset" || root == "template" || type == "\"tileset\"" || type == "\"template\"")
        return Message::tr("this is a Tiled tileset or template; import a map that uses it");
    if (!file.json && !file.xml && QImageReader::supportedImageFormats().contains(suffixOf(file)))
        return Message::tr("it is not an image that Kerf can read");
    std::vector<Message> titles;
    for (const Importer& importer : importers())
        titles.push_back(importer.title);
    return Message::tr("Kerf cannot import this; the formats that it reads are: %1").arg(listOf(titles));
}

} // namespace

std::span<const Importer> importers()
{
    // The first that recognizes a file reads it.
    static const std::vector<Importer> table{
        spriteImporter(), svgImporter(),        tiledXmlImporter(), tiledJsonImporter(),
        ldtkImporter(),   bodyEditorImporter(), plistImporter(),    physicsEditorXmlImporter(),
        phaserImporter(), rubeImporter(),       atlasImporter()};
    return table;
}

ImportSource openImport(const std::string& path, const std::string& confinedTo)
{
    const auto file = std::make_shared<const SourceFile>(loadSourceFile(path, confinedTo));
    for (const Importer& importer : importers()) {
        if (importer.recognizes(*file))
            return {path, &importer, file};
    }
    throw Error(whyUnsupported(*file).at(path));
}

ImportResult importLevel(const ImportSource& source, const ImportOptions& options, const ImportTarget& target,
                         FixtureCache& fixtures, const Progress& progress)
{
    return inFile(QString::fromStdString(source.path), [&] {
        RecordedImport run = runImport(source, options, target, !target.level, fixtures, progress);
        recordImport(run.result.level, std::move(run.record), run.content);
        return std::move(run.result);
    });
}

} // namespace kerf
