#include "level_io.h"

#include "console.h"
#include "progress_line.h"

#include <kerf/formats/reports.h>

#include <QFileInfo>

namespace kerf::cli {
namespace {

bool needsGuard(const std::string& out, Overwrite overwrite)
{
    return out != "-" && overwrite != Overwrite::Always && QFileInfo::exists(QString::fromStdString(out));
}

void putLevel(const Level& level, const std::string& out)
{
    const QByteArray bytes = inFile(QString::fromStdString(out), [&] {
        const ProgressLine line(Message::tr("Writing the level"));
        return levelBytes(level);
    });
    if (out == "-")
        print({bytes.constData(), static_cast<size_t>(bytes.size())});
    else
        writeFile(QString::fromStdString(out), bytes);
}

} // namespace

LoadedLevel readLevel(const std::string& path)
{
    const ProgressLine line(Message::tr("Reading the level"));
    return loadLevel(QString::fromStdString(path));
}

Level openLevel(const std::string& path)
{
    LoadedLevel loaded = readLevel(path);
    for (const Problem& repair : loaded.repairs)
        printMessage(withSeverity(repair).at(path));
    return std::move(loaded.level);
}

QString outputPath(const std::string& out)
{
    return resolvePath({}, out);
}

void writeLevel(Level level, const std::string& source, const std::string& out, Overwrite overwrite)
{
    if (needsGuard(out, overwrite))
        requireLevelMayReplace(level, QString::fromStdString(source), QString::fromStdString(out));
    const QString from = folderOf(QString::fromStdString(source));
    if (const QString to = folderOf(outputPath(out)); to != from)
        rewritePaths(level, movedPaths(from, to));
    putLevel(level, out);
}

void writeLevelAsItIs(const Level& level, const std::string& source, const std::string& out, Overwrite overwrite)
{
    if (const QString path = QString::fromStdString(source); needsGuard(out, overwrite)) {
        Level linked = level;
        if (!isSameFile(path, QString::fromStdString(out)))
            loadLinks(linked, path);
        requireLevelMayReplace(linked, path, QString::fromStdString(out));
    }
    putLevel(level, out);
}

} // namespace kerf::cli
