#include "level_io.h"

#include "console.h"
#include "progress_line.h"

#include <kerf/formats/reports.h>

namespace kerf::cli {

LoadedLevel readLevel(const std::string& path)
{
    const ProgressLine line(Message::tr("Reading the level"));
    return loadLevel(QString::fromStdString(path));
}

Level openLevel(const std::string& path)
{
    LoadedLevel loaded = readLevel(path);
    for (const Problem& repair : loaded.repairs)
        tell(withSeverity(repair).at(path));
    return std::move(loaded.level);
}

void writeOutput(const std::string& out, const QByteArray& bytes)
{
    if (out == "-")
        print({bytes.constData(), static_cast<size_t>(bytes.size())});
    else
        writeFile(QString::fromStdString(out), bytes);
}

QString outputPath(const std::string& out)
{
    return resolvePath({}, out);
}

void writeLevel(Level level, const std::string& source, const std::string& out)
{
    const QString from = folderOf(QString::fromStdString(source));
    if (const QString to = folderOf(outputPath(out)); to != from)
        rewritePaths(level, movedPaths(from, to));
    writeLevelAsItIs(level, out);
}

void writeLevelAsItIs(const Level& level, const std::string& out)
{
    writeOutput(out, inFile(QString::fromStdString(out), [&] {
                    const ProgressLine line(Message::tr("Writing the level"));
                    return levelBytes(level);
                }));
}

} // namespace kerf::cli
