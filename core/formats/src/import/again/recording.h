#pragma once

#include "import/common/level_builder.h"

#include <kerf/level/reimport.h>

namespace kerf {

/// An import, with what a later one needs to know of it.
struct RecordedImport {
    ImportResult result; ///< Its level has no record of it yet.
    ImportRecord record; ///< Without a snapshot.
    FileContent content;
};

/// With `followsSettings`, the content has the file's settings, also where the target's level does not take them.
RecordedImport runImport(const ImportSource& source, const ImportOptions& options, const ImportTarget& target,
                         bool followsSettings, FixtureCache& fixtures, const Progress& progress);

/// See `FileContent::lastingPath`. `file` is the absolute path of the imported file.
PathRewrite lastingPaths(const QString& levelFolder, const QString& file);

/// Of the imported file, whose own digest is given, and of the files at these absolute paths.
std::string digestOfSources(const std::string& ownDigest, const std::vector<QString>& named);

/// Those that differ from the standard.
Properties storedOptions(ImportOptions options);
/// Throws an Error that names an option with a bad value.
ImportOptions optionsFrom(Properties stored);

} // namespace kerf
