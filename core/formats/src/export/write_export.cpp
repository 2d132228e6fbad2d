#include "export/stamp.h"
#include "import/common/notes.h"

#include <kerf/base/limits.h>
#include <kerf/formats/exporter.h>
#include <kerf/formats/files.h>

#include <QDir>
#include <QFileInfo>

#include <algorithm>
#include <utility>

namespace kerf {
namespace {

// Each target builds the level again, so this bounds what one command can be made to do.
constexpr size_t mostTargets = 32;

void requireSoundTarget(const Level& level, const QString& levelPath, const Exporter& exporter, const QString& file)
{
    if (level.settings.exports.size() > mostTargets) {
        throw Error(Message::tr("the level remembers %1 export targets, and the limit is %2")
                        .arg(level.settings.exports.size())
                        .arg(mostTargets)
                        .at(levelPath.toStdString()));
    }
    if (!exporter.hasSuffixOf(file)) {
        throw Error(Message::tr("a remembered target in the format %1 must end in .%2")
                        .arg(std::string(exporter.name))
                        .arg(std::string(exporter.suffixes.front()))
                        .at(file.toStdString()));
    }
}

// Empty if nothing is lost by replacing the file. `output` has no stamp yet.
Message whyKept(const OutputFile& output, const Exporter& exporter, const QString& levelPath, TargetOrigin origin)
{
    const QFileInfo info(output.path);
    Message isStranger = Message::tr("this file is not an earlier %1 export").arg(std::string(exporter.name));
    if (!info.isFile())
        return info.exists() || info.isSymLink() ? isStranger : Message();
    if (info.size() == 0)
        return {};
    if (std::cmp_greater(info.size(), limits::fileBytes) || !info.isReadable())
        return isStranger;
    const QByteArray present = withUnixLineEnds(readFile(output.path));
    const std::optional<ExportStamp> stamp = intactStampOf(present);
    if (!stamp) {
        if (present == withUnixLineEnds(output.bytes))
            return {};
        if (!present.contains(QByteArrayView(exporter.mark.data(), std::ssize(exporter.mark))))
            return isStranger;
        return Message::tr("this export was changed after Kerf wrote it, or comes from an older Kerf");
    }
    if (stamp->format.toStdString() != exporter.name)
        return isStranger;
    // A level that is no longer there was renamed or moved, not copied.
    const QString owner = QDir(folderOf(output.path)).filePath(stamp->level);
    if (origin == TargetOrigin::LevelFile && QFileInfo(owner).isFile() && !isSameFile(owner, levelPath))
        return Message::tr("this is the export of another level, %1").arg(stamp->level.toStdString());
    return {};
}

void requireNothingLost(const std::vector<OutputFile>& files, const Level& level, const QString& levelPath,
                        const Exporter& exporter, TargetOrigin origin)
{
    std::vector<Message> causes;
    for (const OutputFile& output : files) {
        const std::string place = output.path.toStdString();
        if (isSameFile(levelPath, output.path) || isReadBy(level, levelPath, output.path))
            throw OverwriteRefused(Message::tr("the export would replace the level or a file that it reads").at(place),
                                   true);
        const bool isNamedByUser = origin == TargetOrigin::User && &output == &files.back();
        // The user may well name a device, or a link to a file that is yet to be.
        if (isNamedByUser && !QFileInfo(output.path).isFile())
            continue;
        const Message cause = whyKept(output, exporter, levelPath, origin);
        if (!cause.isEmpty())
            causes.push_back(cause.at(place));
    }
    if (!causes.empty())
        throw OverwriteRefused(listOf(causes), false);
}

bool remembersTarget(const Level& level, const QString& levelPath, const QString& file)
{
    const auto identity = [](const QString& path) {
        const QFileInfo info(path);
        return info.isFile() ? info.canonicalFilePath() : folderOf(path) + '/' + info.fileName();
    };
    return !levelPath.isEmpty() && std::ranges::any_of(level.settings.exports, [&](const ExportTarget& target) {
        return identity(resolvePath(folderOf(levelPath), target.file)) == identity(file);
    });
}

} // namespace

void writeExport(const Level& level, const QString& levelPath, const ExportTarget& target, const ExportResult& result,
                 TargetOrigin origin, Overwrite overwrite)
{
    const Exporter& exporter = *findExporter(target.format);
    const QString file = resolvePath(folderOf(levelPath), target.file);
    if (origin == TargetOrigin::LevelFile)
        requireSoundTarget(level, levelPath, exporter, file);
    // A game that watches the main file finds the others ready.
    const bool isDevice = QFileInfo::exists(file) && !QFileInfo(file).isFile();
    std::vector<OutputFile> files = isDevice ? std::vector<OutputFile>() : result.libraries;
    const size_t libraryCount = files.size();
    files.insert(files.end(), result.companions.begin(), result.companions.end());
    files.push_back({file, result.bytes});
    if (overwrite == Overwrite::IfNothingIsLost)
        requireNothingLost(files, level, levelPath, exporter, origin);

    const QString owner = remembersTarget(level, levelPath, file) ? QFileInfo(levelPath).canonicalFilePath() : "";
    for (OutputFile& output : files) {
        const bool hasOwner = !owner.isEmpty() && &output >= files.data() + libraryCount;
        const QString fromFile = hasOwner ? QDir(folderOf(output.path)).relativeFilePath(owner) : QString();
        output.bytes = withStamp(output.bytes, {QByteArray::fromStdString(target.format), fromFile});
        inFile(output.path, [&] { requireRoomInFile(static_cast<size_t>(output.bytes.size())); });
    }
    // A library may have a folder of its own. Whatever goes wrong with that, `writeFiles` names.
    if (QFileInfo(file).absoluteDir().exists()) {
        for (size_t index = 0; index < libraryCount; ++index)
            QDir().mkpath(QFileInfo(files[index].path).path());
    }
    // Windows cannot replace a library while a game has it open, and it seldom changes.
    const auto isUpToDate = [](const OutputFile& library) {
        const QFileInfo info(library.path);
        return info.isReadable() && info.size() == library.bytes.size() && readFile(library.path) == library.bytes;
    };
    const auto librariesEnd = files.begin() + static_cast<std::ptrdiff_t>(libraryCount);
    files.erase(std::remove_if(files.begin(), librariesEnd, isUpToDate), librariesEnd);
    writeFiles(files);
}

QByteArray stampedBytes(const ExportTarget& target, const ExportResult& result)
{
    return withStamp(result.bytes, {QByteArray::fromStdString(target.format), {}});
}

} // namespace kerf
