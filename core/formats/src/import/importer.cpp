#include "import/importers.h"

#include <kerf/formats/files.h>

namespace kerf {
namespace {

// For the near misses, what to bring instead.
Message whyForeign(const SourceFile& file)
{
    const std::string root = file.xml ? file.xml->name : "";
    const std::string type = file.hasKey("type") ? file.json->at("type").json() : "";
    if (file.hasKey("metaworld"))
        return Message::tr("this is a R.U.B.E project; export the scene from R.U.B.E as JSON, and import that");
    if (file.hasKey("format") && file.json->at("format").json() == "\"kerf-level\"")
        return Message::tr("this is a Kerf level already; open it instead");
    if (root == "tileset" || root == "template" || type == "\"tileset\"" || type == "\"template\"")
        return Message::tr("this is a Tiled tileset or template; import a map that uses it");
    if (root == "bodydef")
        return Message::tr("export this from PhysicsEditor as \"Box2D generic (PLIST)\" or \"Phaser (Matter.js)\"");
    return Message::tr("Kerf cannot import this; it reads images, SVG, R.U.B.E JSON, Tiled maps, Physics Body Editor "
                       "projects and PhysicsEditor's plist and Phaser exports");
}

} // namespace

std::span<const Importer> importers()
{
    using enum ImportKind;
    static const std::vector<Importer> table{
        {Message::tr("Sprite"), imageSuffixes(), Sprite, isSprite, readSprite},
        {Message::tr("SVG drawing"), {"svg"}, Drawing, isSvg, readSvg},
        {Message::tr("Tiled map"), {"tmx", "xml"}, PixelMap, isTiledXml, readTiledXml},
        {Message::tr("Tiled JSON map"), {"tmj", "json"}, PixelMap, isTiledJson, readTiledJson},
        {Message::tr("Physics Body Editor project"), {"json"}, UnitBodies, isBodyEditor, readBodyEditor},
        {Message::tr("PhysicsEditor plist"), {"plist"}, PixelBodies, isPhysicsEditorPlist, readPhysicsEditorPlist},
        {Message::tr("PhysicsEditor Phaser export"), {"json"}, PixelBodies, isPhysicsEditorJson, readPhysicsEditorJson},
        {Message::tr("R.U.B.E scene"), {"json"}, Scene, isRube, readRube},
    };
    return table;
}

ImportSource openImport(const std::string& path)
{
    const auto file = std::make_shared<const SourceFile>(loadSourceFile(path));
    for (const Importer& importer : importers()) {
        if (importer.recognizes(*file))
            return {path, &importer, file};
    }
    throw Error(whyForeign(*file).at(path));
}

ImportResult importLevel(const ImportSource& source, const ImportOptions& options, const ImportTarget& target,
                         FixtureCache& fixtures, const Progress& progress)
{
    return inFile(QString::fromStdString(source.path), [&] {
        LevelBuilder builder(source.file->digest, options, target, progress.part(0, 0.4));
        source.importer->read(*source.file, builder);
        return builder.finish(fixtures, progress.part(0.4, 1));
    });
}

} // namespace kerf
