#pragma once

#include <kerf/formats/level_file.h>

#include <QDateTime>

namespace kerf {

/// Differs once the file has been written, replaced, removed or made.
using FileStamp = std::pair<QDateTime, qint64>;
FileStamp fileStamp(const QString& path);

/// Levels that stand in for their files, by canonical path.
using UnsavedLevels = std::map<QString, Level>;

struct LinkReport {
    /// Every file that was looked for, at any depth, by absolute path, as it was before it was read.
    std::map<QString, FileStamp> files;
    std::vector<Problem> repairs; ///< What reading them had to repair.
};

/// Where a path points to that a level in `Level::links` stores. `source` is the absolute path that led to that level.
QString pathInSource(const QString& source, const std::string& stored);

/// As `loadLinks`.
LinkReport readLinks(Level& level, const QString& path, const UnsavedLevels& unsaved = {});

} // namespace kerf
