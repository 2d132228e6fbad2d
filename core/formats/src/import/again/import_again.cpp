#include "import/again/recording.h"

#include <kerf/formats/import_again.h>
#include <kerf/level/import_snapshot.h>
#include <kerf/level/size.h>
#include <kerf/level/to_layout.h>

#include <QFileInfo>

#include <set>

namespace kerf {
namespace {

// The file's objects are sound, and so may the level's be, while the two together are not.
void requireNoNewErrors(const Level& before, const Level& after, FixtureCache& fixtures, const Progress& progress)
{
    requireWithinLimits(after);
    BuiltLayout built = buildLayout(after, fixtures, progress);
    if (std::ranges::count(built.problems, Severity::Error, &Problem::severity) == 0)
        return;
    std::set<Id> faulty;
    for (const Problem& problem : buildLayout(before, fixtures, progress.part(1, 1)).problems) {
        if (problem.severity == Severity::Error)
            faulty.insert(problem.object);
    }
    std::erase_if(built.problems, [&](const Problem& problem) { return faulty.contains(problem.object); });
    built.requireNoErrors();
}

std::vector<OutputFile> namedBy(Level level, const QString& folder, std::vector<OutputFile> files)
{
    if (files.empty())
        return files;
    std::set<QString> names;
    rewritePaths(level, [&](const std::string& stored) {
        names.insert(QFileInfo(resolvePath(folder, stored)).fileName());
        return stored;
    });
    std::erase_if(files, [&](const OutputFile& file) { return !names.contains(QFileInfo(file.path).fileName()); });
    return files;
}

Message shortList(const std::vector<Message>& names)
{
    constexpr size_t mostNames = 8;
    if (names.size() <= mostNames)
        return listOf(names);
    return Message::tr("%1 and %2 more")
        .arg(listOf({names.begin(), names.begin() + mostNames}))
        .arg(names.size() - mostNames);
}

} // namespace

ReimportResult importAgain(const Level& level, const ReimportRequest& request, FixtureCache& fixtures,
                           const Progress& progress)
{
    const auto old = std::ranges::find(level.settings.imports, request.import, &ImportRecord::id);
    if (old == level.settings.imports.end())
        throw Error(Message::tr("the level has no such import"));
    const QString former = sourceFilesOf(*old, request.folder).front();
    const QString file = request.movedTo.isEmpty() ? former : request.movedTo;
    if (!QFileInfo(file).isFile()) {
        throw Error(Message::tr("the file is missing; what came from it stays as it is")
                        .at(request.movedTo.isEmpty() ? old->file : file.toStdString()));
    }
    const ImportSource source = openImport(file.toStdString());
    return inFile(file, [&] {
        // Without the level's objects, the file's keep their own names.
        const ImportTarget target{.level = Level{.settings = level.settings, .links = level.links},
                                  .folder = request.folder.toStdString(),
                                  .madeFolder = request.madeFolder.toStdString()};
        const bool followsSettings = old->snapshot && old->snapshot->settings;
        RecordedImport run =
            runImport(source, optionsFrom(old->options), target, followsSettings, fixtures, progress.part(0, 0.6));
        run.record.id = old->id;
        run.record.options = old->options;
        run.record.unknown = old->unknown;
        ReimportResult result{.level = level, .reading = std::move(run.result.report)};
        result.report = mergeImport(result.level, std::move(run.record), run.content,
                                    lastingPaths(request.folder, former), request.preference, progress.part(0.6, 0.8));
        requireNoNewErrors(level, result.level, fixtures, progress.part(0.8, 1));
        result.madeFiles = namedBy(result.level, request.folder, std::move(run.result.madeFiles));
        return result;
    });
}

Message summaryOf(const ReimportReport& report)
{
    std::vector<Message> counts;
    const auto count = [&](const std::vector<Message>& names, const Message& pattern) {
        if (!names.empty())
            counts.push_back(pattern.arg(names.size()));
    };
    count(report.added, Message::tr("%1 new"));
    count(report.changed, Message::tr("%1 changed"));
    count(report.removed, Message::tr("%1 removed"));
    return counts.empty() ? Message() : listOf(counts);
}

std::vector<Message> changesIn(const ReimportReport& report)
{
    std::vector<Message> lines;
    const auto list = [&](const std::vector<Message>& names, const Message& pattern) {
        if (!names.empty())
            lines.push_back(pattern.arg(shortList(names)));
    };
    list(report.added, Message::tr("new: %1"));
    list(report.changed, Message::tr("changed: %1"));
    list(report.removed, Message::tr("removed: %1"));
    list(report.stillDeleted, Message::tr("not brought in, since they or their bodies were deleted in Kerf: %1"));
    return lines;
}

} // namespace kerf
