#include "export/object_notes.h"
#include "export/old_box2d.h"
#include "export/shared_options.h"

#include <kerf/base/error.h>
#include <kerf/formats/exporter.h>
#include <kerf/formats/files.h>
#include <kerf/level/flatten.h>
#include <kerf/level/pieces.h>

#include <utility>

namespace kerf {
namespace {

// Breakable bodies inside instances must come loose too.
Level withoutInstances(const Level& level, std::vector<Message>& warnings)
{
    FlatLevel flat = flatten(level);
    BuiltLayout{{}, flat.problems}.requireNoErrors();
    for (const Problem& problem : flat.problems)
        warnings.push_back(problem.message);
    flat.level.instances = {};
    return std::move(flat.level);
}

void separateBreakables(Level& level, ObjectNotes& notes)
{
    std::vector<Id> breakables;
    for (const auto& body : level.bodies.ordered()) {
        if (body->breakable) {
            breakables.push_back(body->id);
            notes.add(Message::tr("written as loose pieces, without bonds"),
                      body->name.empty() ? describe(*body) : Message::verbatim('"' + body->name + '"'));
        }
    }
    separateBodies(level, breakables);
}

void keepBreakablesIntact(Layout& layout, ObjectNotes& notes)
{
    for (LayoutBody& body : layout.bodies) {
        if (!body.toughness)
            continue;
        notes.add(Message::tr("written whole, without pieces and bonds"), body.name);
        body.pieces = std::exchange(body.intact, {});
        body.bonds.clear();
        body.toughness.reset();
    }
}

Properties knownOptions(const Exporter& exporter, Properties options, ObjectNotes& notes)
{
    std::erase_if(options, [&](const auto& entry) {
        const bool isUnknown = !exporter.findOption(entry.first);
        if (isUnknown)
            notes.add(Message::tr("this format has no such option, so it was ignored"), entry.first);
        return isUnknown;
    });
    return options;
}

} // namespace

ExportResult exportLevel(const Level& level, const QString& levelFolder, const ExportTarget& target,
                         FixtureCache& fixtures, const Progress& progress)
{
    const Exporter* exporter = findExporter(target.format);
    if (!exporter)
        throw Error(Message::tr("there is no export format \"%1\"").arg(target.format));
    ObjectNotes notes;
    std::vector<Message> warnings;
    const Properties options = knownOptions(*exporter, target.options, notes);
    const bool lacksBreakables = exporter->findOption(breakablesOption().name) != nullptr;
    Level source = lacksBreakables ? withoutInstances(level, warnings) : level;
    if (const double pixelsPerMeter = pixelsOption().numberIn(options); pixelsPerMeter > 0)
        source.settings.pixelsPerMeter = pixelsPerMeter;
    if (breakablesOption().choiceIn(options) == "loose")
        separateBreakables(source, notes);

    BuiltLayout built = profileOption().choiceIn(options) == "current"
                            ? buildLayout(source, fixtures, progress.part(0, 0.7))
                            : buildForOldBox2D(source, fixtures, notes, progress.part(0, 0.7));
    built.requireNoErrors();
    for (const Problem& problem : built.problems)
        warnings.push_back(problem.message);
    if (lacksBreakables)
        keepBreakablesIntact(built.layout, notes);
    const QString file = resolvePath(levelFolder, target.file);
    rewritePaths(built.layout, movedPaths(levelFolder, folderOf(file)));

    // The size of a marker's image follows from the level's own scale, whatever that of the export.
    source.settings.pixelsPerMeter = level.settings.pixelsPerMeter;
    ExportResult result = exporter->write({built.layout, file, options, progress.part(0.7, 1), source});
    requireRoomInFile(static_cast<size_t>(result.bytes.size()));
    for (const OutputFile& companion : result.companions)
        requireRoomInFile(static_cast<size_t>(companion.bytes.size()));
    std::ranges::copy(notes.messages(), std::back_inserter(result.notes));
    std::ranges::copy(warnings, std::back_inserter(result.notes));
    return result;
}

} // namespace kerf
