#pragma once

#include <kerf/level/level.h>
#include <kerf/level/problem.h>

#include <QByteArray>
#include <QString>

namespace kerf {

struct LoadedLevel {
    Level level;
    std::vector<Problem> repairs; ///< What reading had to repair. The user must be told.
};

/// Throws an Error that names the place and the cause. Leaves `Level::links` empty.
LoadedLevel parseLevel(const QByteArray& bytes);

/// The same level gives the same bytes. Throws an Error for a level that could not be opened again.
QByteArray levelBytes(const Level& level);

/// Reads the file and the levels that it links to. Throws an Error that names the file, the place and the cause.
/// A link that cannot be read is not an error here; `buildLayout` lists it.
LoadedLevel loadLevel(const QString& path);

/// Reads `level.links` anew. `path` is the level's own file, or empty.
void loadLinks(Level& level, const QString& path);

} // namespace kerf
