#include "console.h"
#include "level_io.h"
#include "progress_line.h"
#include "verbs.h"

#include <kerf/formats/importer.h>
#include <kerf/formats/level_file.h>
#include <kerf/formats/made_files.h>
#include <kerf/formats/sprites.h>
#include <kerf/layout/schema.h>

namespace kerf::cli {
namespace {

class ImportVerb : public Verb {
public:
    std::string name() const override { return "import"; }
    Message summary() const override
    {
        return Message::tr("Make a level of a sprite, a drawing or another tool's file.");
    }
    std::string example() const override { return "crate.png --ppm 32 -o level.kerf"; }

    std::vector<Flag> flags() override
    {
        using Text = const std::string&;
        return {
            required({"FILE", "FILE", Message::tr("The file to import. Its format is told from its content."),
                      [this](Text text) { m_file = text; }}),
            {"--into", "LEVEL", Message::tr("Add to this level instead of making a new one."),
             [this](Text text) { m_into = text; }},
            {"--ppm", "N", Message::tr("Pixels per meter, instead of the level's own."),
             [this](Text text) { m_options.pixelsPerMeter = parseNumber(text, limits::pixelsPerMeter); }},
            {"--scale", "S", Message::tr("Multiply every length."),
             [this](Text text) { m_options.scale = parseNumber(text, limits::importScale); }},
            {"--type", "TYPE", Message::tr("Make every body static, kinematic or dynamic."),
             [this](Text text) { m_options.bodyType = static_cast<BodyType>(parseChoice(text, bodyTypeNames)); }},
            {"--material", "NAME", Message::tr("Give every body this material of the level, or this preset."),
             [this](Text text) { m_options.material = text; }},
            {"--shape", "SHAPE", Message::tr("Sprites: outline, hull, box or circle. The default is outline."),
             [this](Text text) {
                 m_options.spriteShape = static_cast<SpriteShape>(parseChoice(text, spriteShapeNames));
             }},
            {"--width", "METERS", Message::tr("Sprites: the width of the widest body, instead of --ppm and --scale."),
             [this](Text text) { m_options.spriteWidth = parseNumber(text, limits::spriteWidth); }},
            {"--grid", "WxH", Message::tr("Sprites: make a body of each cell of this many pixels."),
             [this](Text text) { m_options.grid = parseGrid(text); }},
            {"--threshold", "ALPHA",
             Message::tr("Sprites: the least alpha that is solid, from 1 to 255. The default is 128."),
             [this](Text text) {
                 m_options.trace.threshold = static_cast<int>(parseInteger(text, limits::traceThreshold));
             }},
            {"--tolerance", "PIXELS", Message::tr("Sprites: how far an outline may stray. The default is 1."),
             [this](Text text) { m_options.trace.tolerance = parseNumber(text, limits::traceTolerance); }},
            switchFlag("--split",
                       Message::tr("Sprites: make a body of each island. Tile maps: keep kinds of tiles apart."),
                       m_options.splitIslands),
            {"--curve-tolerance", "METERS",
             Message::tr("SVG and Tiled: how far a flattened curve may stray. The default is 0.005."),
             [this](Text text) { m_options.curveTolerance = parseNumber(text, limits::curveTolerance); }},
            switchFlag("--look", Message::tr("SVG: make the drawing's look the bodies' texture."), m_options.keepsLook),
            switchFlag("--join", Message::tr("SVG and grids: make one body of shapes that touch, with their art."),
                       m_options.joinShapes),
            switchFlag("--off-page", Message::tr("SVG: keep what lies outside the page."), m_options.keepOffPage),
            outputFlag(m_out),
            forceFlag(m_overwrite)};
    }

    void run() override
    {
        const ImportSource source = [&] {
            const ProgressLine line(Message::tr("Reading the file"));
            return openImport(m_file);
        }();
        const std::string home = m_into.value_or(outputPath(m_out).toStdString());
        ImportTarget target{.folder = folderOf(QString::fromStdString(home)).toStdString()};
        target.madeFolder = madeFolderIn(folderOf(outputPath(m_out))).toStdString();
        if (m_into)
            target.level = openLevel(*m_into);
        FixtureCache fixtures;
        ImportResult result = [&] {
            ProgressLine line(Message::tr("Importing"));
            return importLevel(source, m_options, target, fixtures, line.progress());
        }();
        MadeFilesOnDisk pictures(result.madeFiles);
        writeLevel(std::move(result.level), home, m_out, m_overwrite);
        pictures.keep();

        printMessage(Message::tr("imported %1").arg(result.report.imported).at(m_file));
        if (!result.madeFiles.empty())
            printMessage(Message::tr("its pictures are in %1").arg(target.madeFolder).at(m_file));
        for (const Message& line : result.report.repaired)
            printMessage(Message::tr("repaired: %1").arg(line).at(m_file));
        for (const Message& line : result.report.leftOut)
            printMessage(Message::tr("left out: %1").arg(line).at(m_file));
    }

private:
    std::string m_file;
    std::optional<std::string> m_into;
    ImportOptions m_options;
    std::string m_out;
    Overwrite m_overwrite = Overwrite::IfNothingIsLost;
};

} // namespace

std::unique_ptr<Verb> importVerb()
{
    return std::make_unique<ImportVerb>();
}

} // namespace kerf::cli
