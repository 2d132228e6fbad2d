#include "fuzz/target.h"

#include <kerf/base/error.h>
#include <kerf/formats/exporter.h>
#include <kerf/formats/level_file.h>
#include <kerf/formats/reports.h>
#include <kerf/json/value.h>
#include <kerf/level/check.h>

#include <QRegularExpression>
#include <QXmlStreamReader>

// The input is a level file. What opens is saved, opened again, checked and exported in each format that is text.

namespace kerf::fuzz {
namespace {

// Thousands of pieces are within the limits, but would take up the whole run.
bool asksForManyPieces(const QByteArray& bytes)
{
    static const QRegularExpression many(R"("pieces"\s*:\s*\d(\d\d|[.\d]*[eE]))");
    return QString::fromLatin1(bytes).remove(QChar::Null).contains(many);
}

void requireSavesAndReopens(const Level& level)
{
    const QByteArray saved = levelBytes(level);
    const Level again = parseLevel(saved).level;
    require(levelBytes(again) == saved, "opening and saving a saved level changes no byte");
    require(again == level, "a saved level opens as it was");
}

// No file is read: each image is missing, and each link leads to the same small level.
void cutOffFromTheDisk(Level& level)
{
    static const auto part = std::make_shared<const Level>(parseLevel(R"({"format": "kerf-level", "version": 1,
        "materials": [{"name": "wood", "density": 0.7}], "markers": [{"id": "m"}],
        "bodies": [{"id": "crate", "shapes": [{"outline": [[0,0], [1,0], [1,1], [0,1]], "material": "wood"}]}]})")
                                                               .level);
    rewritePaths(level, [](std::string path) {
        std::ranges::replace_if(
            path, [](char c) { return c == '/' || c == '\\'; }, '_');
        return "absent/" + path;
    });
    for (const auto& instance : level.instances)
        level.links[instance->source] = {part};
    if (!level.settings.library.empty())
        level.links[level.settings.library] = {part};
}

void requireWellFormed(const ExportTarget& target, const QByteArray& bytes)
{
    require(bytes.isValidUtf8(), "an export is UTF-8");
    require(bytes.contains(QByteArray::fromStdString(std::string(findExporter(target.format)->mark))),
            "an export can be told from a stranger's file");
    if (target.format == "layout") {
        const ParsedLayout parsed = parseLayout(bytes.toStdString());
        require(parsed.layout.has_value(), "an exported layout loads: " + parsed.error);
    } else if (bytes.startsWith('{')) {
        orThrow(JsonValue::parse(bytes.toStdString()));
    } else if (bytes.startsWith('<')) {
        QXmlStreamReader xml(bytes);
        while (!xml.atEnd())
            xml.readNext();
        require(!xml.hasError(), "exported XML is well-formed");
    }
}

void exportAsText(const Level& level, FixtureCache& fixtures)
{
    std::vector<ExportTarget> targets{{"tiled", "out.tmj"}};
    for (const Exporter& exporter : exporters())
        targets.push_back({std::string(exporter.name), "out"});
    // A remembered target lends its options.
    for (const ExportTarget& remembered : level.settings.exports) {
        const auto target = std::ranges::find(targets, remembered.format, &ExportTarget::format);
        if (target != targets.end())
            target->options = remembered.options;
    }
    for (const ExportTarget& target : targets) {
        // A web page is the layout and megabytes of fixed text.
        if (target.format == "png" || target.format == "atlas" || target.format == "html")
            continue;
        QByteArray bytes;
        try {
            bytes = exportLevel(level, "absent", target, fixtures).bytes;
        } catch (const Error& error) {
            require(target.format != "layout" || !target.options.empty(),
                    std::string("what passes the check exports as a layout: ") + error.what());
            continue;
        }
        requireWellFormed(target, bytes);
    }
}

} // namespace

bool run(std::string_view input)
{
    const QByteArray bytes(input.data(), std::ssize(input));
    if (asksForManyPieces(bytes))
        return false;
    Level level;
    try {
        level = parseLevel(bytes).level;
    } catch (const Error&) {
        return false;
    }
    requireSavesAndReopens(level);

    cutOffFromTheDisk(level);
    FixtureCache fixtures;
    const BuiltLayout checked = checkLevel(level, fixtures);
    if (orThrow(JsonValue::parse(checkJson(checked))).at("ok").flag())
        exportAsText(level, fixtures);
    return true;
}

} // namespace kerf::fuzz
