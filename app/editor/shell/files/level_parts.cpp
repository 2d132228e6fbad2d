#include "files/level_parts.h"

#include "document/document.h"
#include "window/context.h"
#include "window/workspace.h"

#include <kerf/formats/files.h>
#include <kerf/formats/level_file.h>

#include <QCryptographicHash>
#include <QDir>
#include <QDirIterator>
#include <QScopeGuard>

#include <set>

namespace kerf {
namespace {

// The path below `folder`, or empty for a file elsewhere.
QString pathBelow(const QString& folder, const QString& file)
{
    const QString real = folderOf(file) + '/' + QFileInfo(file).fileName();
    return real.startsWith(folder + '/') ? real.mid(folder.size() + 1) : QString();
}

// As paths below `folder`. None if the level is saved into that folder itself.
std::set<QString> filesNamedBelow(const QString& folder, const Document& document, const QString& path)
{
    std::set<QString> found;
    if (folder.isEmpty() || !pathBelow(folder, path).isEmpty())
        return found;
    Level level = document.level();
    level.settings.exports.clear();
    rewritePaths(level, [&](const std::string& stored) {
        found.insert(pathBelow(folder, resolvePath(document.folder(), stored)));
        return stored;
    });
    found.erase(QString());
    return found;
}

// It is named after the parts, so that those which another version of Kerf has left do not stand in for them.
QString samplesFolder(const Context& context)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const QFileInfo& part : QDir(":/samples/parts").entryInfoList())
        hash.addData(readFile(part.filePath()));
    return context.workspace.dataFolder() + "/samples/" + hash.result().toHex().left(8);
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

QString unpackSampleParts(const Context& context)
{
    const QDir parts(samplesFolder(context) + "/parts");
    parts.mkpath(".");
    for (const QFileInfo& part : QDir(":/samples/parts").entryInfoList()) {
        if (parts.exists(part.fileName()))
            continue;
        // What it names comes to lie beside it, so that the folder can be copied whole.
        Level level = parseLevel(readFile(part.filePath())).level;
        rewritePaths(level, [&](const std::string& stored) {
            const QFileInfo file(QDir::cleanPath(part.path() + '/' + QString::fromStdString(stored)));
            if (file.path() != part.path() && !parts.exists(file.fileName()))
                writeFile(parts.filePath(file.fileName()), readFile(file.filePath()));
            return file.fileName().toStdString();
        });
        writeFile(parts.filePath(part.fileName()), levelBytes(level));
    }
    return samplesFolder(context);
}

QString madeFolderFor(const Context& context, const QString& levelFolder)
{
    if (!levelFolder.isEmpty())
        return madeFolderIn(levelFolder);
    QDir().mkpath(context.workspace.dataFolder());
    return madeFolderIn(context.workspace.dataFolder());
}

std::string addMadeFile(const Context& context, std::string_view stem, const QString& suffix, const QByteArray& bytes)
{
    const QString folder = context.document.folder();
    const OutputFile file = madeFile(madeFolderFor(context, folder), stem, suffix, bytes);
    MadeFilesOnDisk(std::vector{file}).keep();
    return movedPaths({}, folder)(file.path.toStdString());
}

QString saveWithParts(const Context& context, const QString& path)
{
    Document& document = context.document;
    const QString to = folderOf(path);
    const QString parts = QFileInfo(samplesFolder(context) + "/parts").canonicalFilePath();
    const QString made = QFileInfo(madeFolderIn(context.workspace.dataFolder())).canonicalFilePath();
    const bool usesParts = !filesNamedBelow(parts, document, path).empty();
    std::set<QString> madeNames = filesNamedBelow(madeFolderIn(to) == made ? QString() : made, document, path);
    std::erase_if(madeNames, [&](const QString& name) { return !QFileInfo(made + '/' + name).isFile(); });
    if (!QFileInfo(to).isDir() || (!usesParts && madeNames.empty())) {
        document.saveAs(path);
        return {};
    }

    std::vector<OutputFile> copies;
    copies.reserve(madeNames.size());
    for (const QString& name : madeNames)
        copies.push_back({madeFolderIn(to) + '/' + name, readFile(made + '/' + name)});
    MadeFilesOnDisk written(copies);
    const QString from = document.folder();
    const QString copy = freeFolderBeside(path);
    auto takeBack = qScopeGuard([&] { QDir(copy).removeRecursively(); });
    if (usesParts)
        copyParts(parts, copy);
    const PathRewrite moved = usesParts ? movedWithParts(from, to, parts, copy) : movedPaths(from, to);
    // One that only an undo step names stays in the data folder, and is copied by the save after it is back.
    document.saveAs(path, [&](const std::string& stored) {
        const QString name = pathBelow(made, resolvePath(from, stored));
        return madeNames.contains(name) ? QDir(to).relativeFilePath(madeFolderIn(to) + '/' + name).toStdString()
                                        : moved(stored);
    });
    takeBack.dismiss();
    written.keep();
    return QFileInfo(usesParts ? copy : madeFolderIn(to)).fileName();
}

} // namespace kerf
