#include "export/object_notes.h"
#include "export/shared_options.h"

#include <kerf/base/error.h>
#include <kerf/formats/exporter.h>
#include <kerf/formats/files.h>
#include <kerf/geometry/fixture_fit.h>
#include <kerf/level/flatten.h>
#include <kerf/level/pieces.h>

#include <utility>

namespace kerf {
namespace {

// Coarser than the default rule: outlines lose some detail, and older Box2D takes every fixture.
constexpr FixtureRule oldBox2DRule{.minSpacing = 0.055, .minArea = 6e-4};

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

BuiltLayout builtForOldBox2D(const Level& level, FixtureCache& usual, ObjectNotes& notes, const Progress& progress)
{
    FixtureCache fixtures(oldBox2DRule);
    BuiltLayout built = buildLayout(level, fixtures, progress.part(0, 0.8));
    try {
        built.requireNoErrors();
    } catch (const Error& error) {
        // The profile is to blame only for what would pass without it.
        buildLayout(level, usual, progress.part(0.8, 1)).requireNoErrors();
        throw Error(Message::tr("%1 (the profile box2d-2.3 needs vertices 0.055 m apart)").arg(error.message()));
    }
    for (size_t i = 0; i < built.layout.bodies.size(); ++i) {
        progress.part(0.8, 1).report(i, built.layout.bodies.size());
        const LayoutBody& body = built.layout.bodies[i];
        const auto strays = [](const LayoutPiece& piece) {
            return findMisfit(piece.polygon, piece.fixtures, oldBox2DRule).has_value();
        };
        if (std::ranges::any_of(body.pieces, strays))
            notes.add(Message::tr("has detail too fine for the profile box2d-2.3, which its fixtures miss"), body.name);
    }
    return built;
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
                            : builtForOldBox2D(source, fixtures, notes, progress.part(0, 0.7));
    built.requireNoErrors();
    for (const Problem& problem : built.problems)
        warnings.push_back(problem.message);
    if (lacksBreakables)
        keepBreakablesIntact(built.layout, notes);
    const QString file = resolvePath(levelFolder, target.file);
    rewritePaths(built.layout, movedPaths(levelFolder, folderOf(file)));

    ExportResult result = exporter->write({built.layout, file, options, progress.part(0.7, 1), source});
    requireRoomInFile(static_cast<size_t>(result.bytes.size()));
    for (const OutputFile& companion : result.companions)
        requireRoomInFile(static_cast<size_t>(companion.bytes.size()));
    std::ranges::copy(notes.messages(), std::back_inserter(result.notes));
    std::ranges::copy(warnings, std::back_inserter(result.notes));
    return result;
}

} // namespace kerf
