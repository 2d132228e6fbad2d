#pragma once

#include <kerf/base/error.h>
#include <kerf/level/paths.h>

#include <QByteArray>
#include <QString>

// Each call that can fail throws an Error that names the file and the cause.

namespace kerf {

/// Throws an Error that names no file if `size` is past `limits::fileBytes`. A writer calls it as its output grows.
void requireRoomInFile(size_t size);

QByteArray readFile(const QString& path);

/// The file holds either all of `bytes` or what it held before, also after a crash. It keeps its permissions, and a
/// symbolic link to it stays one.
void writeFile(const QString& path, const QByteArray& bytes);

struct OutputFile {
    QString path;
    QByteArray bytes;
};

/// As `writeFile` for each, in this order, but none is replaced until all are on the disk.
void writeFiles(const std::vector<OutputFile>& files);

/// UTF-8 from UTF-8, or from what a byte order mark names. The Error names the line, not the file.
std::string decodeText(const QByteArray& bytes);

/// The absolute folder that holds the file, once symbolic links are followed. Empty for an empty path.
QString folderOf(const QString& path);

/// Where a path that a level stores points to. As for the system, `..` leads out of the folder behind a link.
QString resolvePath(const QString& folder, const std::string& stored);

/// For paths that move from a file in one folder to a file in another. With an empty `toFolder` they become absolute.
/// An address stays as it is.
PathRewrite movedPaths(const QString& fromFolder, const QString& toFolder);

/// Runs `work`, and puts the file's name before any Error that it throws.
template <class Work>
auto inFile(const QString& path, Work work)
{
    try {
        return work();
    } catch (const Error& error) {
        throw Error(error.message().at(path.toStdString()));
    }
}

} // namespace kerf
