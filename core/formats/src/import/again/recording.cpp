#include "import/again/recording.h"

#include <kerf/base/work.h>

namespace kerf {
namespace {

ImportRecord recordOf(const ImportSource& source, ImportOptions options, const ImportResult& result,
                      const LevelBuilder& builder)
{
    const PathRewrite stored = movedPaths({}, QString::fromStdString(result.folder));
    ImportRecord record{builder.idFor("import"), stored(source.file->path)};
    while (std::ranges::count(result.level.settings.imports, record.id, &ImportRecord::id) > 0)
        record.id = builder.idFor("import after " + record.id.text);
    std::vector<QString> named;
    for (const std::string& path : source.file->namedFiles->paths()) {
        if (path != source.file->path) {
            named.push_back(QString::fromStdString(path));
            record.namedFiles.push_back(stored(path));
        }
    }
    record.digest = digestOfSources(source.file->bytesDigest, named);
    // A later change of the level's own figure must not scale what came in.
    options.pixelsPerMeter = result.pixelsPerMeter;
    record.options = storedOptions(options);
    return record;
}

} // namespace

RecordedImport runImport(const ImportSource& source, const ImportOptions& options, const ImportTarget& target,
                         bool followsSettings, FixtureCache& fixtures, const Progress& progress)
{
    LevelBuilder builder(source.file->digest, options, target, progress.part(0, 0.4));
    // Each operation on a shape has a limit of its own, and a file may hold thousands that stay just within it.
    const Message refusal =
        Message::tr("the shapes are too intricate: together they take more than the limit of %1 million steps");
    Budget(2 * work::limit, refusal, 1'000'000).run([&] { source.importer->read(*source.file, builder); });

    RecordedImport run;
    const QString folder = QString::fromStdString(target.folder);
    if (followsSettings && target.level) {
        // They are taken out here, or the report would list them as left out.
        Level holder;
        LevelSettings& own = builder.settings();
        std::swap(holder.settings.gravity, own.gravity);
        std::swap(holder.settings.className, own.className);
        std::swap(holder.settings.properties, own.properties);
        std::swap(holder.settings.collisionBits, own.collisionBits);
        rewritePaths(holder, movedPaths({}, folder));
        run.content.settings = holder.settings;
    }
    run.result = builder.finish(fixtures, progress.part(0.4, 1));
    if (followsSettings && !target.level)
        run.content.settings = run.result.level.settings;
    run.record = recordOf(source, options, run.result, builder);
    run.content.level = run.result.level;
    // A packer shuffles the frames of a sheet at each run.
    const bool isPacked = source.importer->kind == ImportKind::Sprite && source.file->json;
    for (const Id& id : run.result.added) {
        FileIdentity& identity = run.content.identities[id] = builder.identityOf(id);
        identity.hasPlace = identity.hasPlace && !isPacked;
    }
    run.content.lastingPath = lastingPaths(folder, QString::fromStdString(source.file->path));
    return run;
}

} // namespace kerf
