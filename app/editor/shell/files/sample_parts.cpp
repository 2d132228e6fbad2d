#include "files/sample_parts.h"

#include "document/document.h"

#include <kerf/formats/files.h>
#include <kerf/formats/level_file.h>

#include <QDir>
#include <QDirIterator>
#include <QScopeGuard>

namespace kerf {
namespace {

// The path below `folder`, or empty for a file elsewhere.
QString pathBelow(const QString& folder, const QString& file)
{
    const QString real = folderOf(file) + '/' + QFileInfo(file).fileName();
    return real.startsWith(folder + '/') ? real.mid(folder.size() + 1) : QString();
}

bool namesFileBelow(const QString& folder, Level level, const QString& levelFolder)
{
    bool found = false;
    level.settings.exports.clear();
    rewritePaths(level, [&](const std::string& stored) {
        found = found || !pathBelow(folder, resolvePath(levelFolder, stored)).isEmpty();
        return stored;
    });
    return found;
}

// For the paths of a level that moves between two folders, while `parts` is copied to `copy`.
PathRewrite movedWithParts(const QString& from, const QString& to, const QString& parts, const QString& copy)
{
    return [=, moved = movedPaths(from, to)](const std::string& stored) {
        const QString below = pathBelow(parts, resolvePath(from, stored));
        return below.isEmpty() ? moved(stored) : QDir(to).relativeFilePath(copy + '/' + below).toStdString();
    };
}

// All of them, since undoing may bring back one that the level no longer uses.
void copyParts(const QString& parts, const QString& copy)
{
    for (QDirIterator files(parts, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QFileInfo file = files.nextFileInfo();
        const QFileInfo target(copy + '/' + QDir(parts).relativeFilePath(file.filePath()));
        QDir().mkpath(target.path());
        QByteArray bytes = readFile(file.filePath());
        if (file.suffix() == "kerf") {
            Level level = inFile(file.filePath(), [&] { return parseLevel(bytes).level; });
            rewritePaths(level, movedWithParts(file.path(), target.path(), parts, copy));
            bytes = levelBytes(level);
        }
        writeFile(target.filePath(), bytes);
    }
}

QString freeFolderBeside(const QString& path)
{
    const QString wanted = folderOf(path) + '/' + QFileInfo(path).completeBaseName() + "-parts";
    QString folder = wanted;
    for (int number = 2; QFileInfo::exists(folder) || QFileInfo(folder).isSymLink(); ++number)
        folder = wanted + '-' + QString::number(number);
    return folder;
}

} // namespace

void unpackSampleParts(const QString& samplesFolder)
{
    const QDir parts(samplesFolder + "/parts");
    parts.mkpath(".");
    for (const QFileInfo& part : QDir(":/samples/parts").entryInfoList()) {
        if (!parts.exists(part.fileName()))
            writeFile(parts.filePath(part.fileName()), readFile(part.filePath()));
    }
}

QString saveWithSampleParts(Document& document, const QString& path, const QString& samplesFolder)
{
    const QString parts = QFileInfo(samplesFolder + "/parts").canonicalFilePath();
    if (parts.isEmpty() || !QFileInfo(folderOf(path)).isDir() || !pathBelow(parts, path).isEmpty() ||
        !namesFileBelow(parts, document.level(), document.folder())) {
        document.saveAs(path);
        return {};
    }
    const QString copy = freeFolderBeside(path);
    auto takeBack = qScopeGuard([&] { QDir(copy).removeRecursively(); });
    copyParts(parts, copy);
    document.saveAs(path, movedWithParts(document.folder(), folderOf(path), parts, copy));
    takeBack.dismiss();
    return QFileInfo(copy).fileName();
}

} // namespace kerf
