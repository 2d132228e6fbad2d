#pragma once

#include <kerf/formats/importer.h>
#include <kerf/level/reimport.h>

#include <QString>

// `folder` is what the level's paths are relative to, and empty where they are absolute.

namespace kerf {

/// The absolute paths of the record's file and of those that it names.
std::vector<QString> sourceFilesOf(const ImportRecord& record, const QString& folder);

enum class SourceState { Unchanged, Changed, Missing };

/// Reads the files, and never throws. How they were saved, such as their line ends, is no change.
SourceState sourceStateOf(const ImportRecord& record, const QString& folder);

struct ReimportRequest {
    Id import;
    QString folder;
    QString madeFolder; ///< As in `ImportTarget`.
    QString movedTo;    ///< Where the file is now, if the record no longer says so.
    Preference preference = Preference::Level;
};

struct ReimportResult {
    Level level;
    ReimportReport report;
    ImportReport reading;              ///< What was repaired in the file, and left out of it.
    std::vector<OutputFile> madeFiles; ///< As in `ImportResult`.
};

/// Imports a record's file with the options that it had, and merges the change into the level. The same level and
/// files give the same result. Throws an Error that names the file if it cannot be read, or if the level would get an
/// error or pass a limit.
ReimportResult importAgain(const Level& level, const ReimportRequest& request, FixtureCache& fixtures,
                           const Progress& progress = {});

/// "2 new, 1 changed", or empty if the level's objects are as they were.
Message summaryOf(const ReimportReport& report);

/// A short line each for what is new, changed, removed and still deleted.
std::vector<Message> changesIn(const ReimportReport& report);

} // namespace kerf
