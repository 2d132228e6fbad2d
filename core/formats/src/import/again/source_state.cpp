#include "import/again/recording.h"

#include <kerf/formats/import_again.h>

#include <QDir>
#include <QRegularExpression>

namespace kerf {
namespace {

// Empty for what an import would not open.
QString absolutePathOf(const QString& folder, const std::string& stored)
{
    return isAddress(stored) ? QString() : resolvePath(folder, stored);
}

// Empty for a file that cannot be read.
std::string digestOfFile(const QString& path)
{
    // Reading one of the system's files that have no size could wait for ever.
    const QFileInfo info(path);
    try {
        return info.isFile() && info.size() > 0 ? digestOfBytes(readFile(path)) : "";
    } catch (const Error&) {
        return {};
    }
}

} // namespace

PathRewrite lastingPaths(const QString& levelFolder, const QString& file)
{
    const auto known = std::make_shared<std::map<std::string, std::string>>();
    return [levelFolder, known, home = QDir(folderOf(file))](const std::string& stored) {
        // A file that Kerf made is named by its content, and moves along with the level.
        static const QRegularExpression made("(^|[-/])[0-9a-f]{16}\\.\\w+$");
        const auto [entry, isNew] = known->try_emplace(stored);
        if (isNew) {
            const QFileInfo info(resolvePath(levelFolder, stored));
            const QString name = info.fileName();
            entry->second = (name.contains(made) ? name : home.relativeFilePath(info.absoluteFilePath())).toStdString();
        }
        return entry->second;
    };
}

std::string digestOfSources(const std::string& ownDigest, const std::vector<QString>& named)
{
    // A sum, since their order changes with the folder that the level is saved in.
    std::uint64_t sum = 0;
    for (const QString& path : named)
        sum += Digest().add(QFileInfo(path).fileName().toStdString()).add(digestOfFile(path)).value();
    return IdSource(Digest().add(ownDigest).add(sum)).next().text;
}

std::vector<QString> sourceFilesOf(const ImportRecord& record, const QString& folder)
{
    std::vector<QString> paths{absolutePathOf(folder, record.file)};
    for (const std::string& named : record.namedFiles)
        paths.push_back(absolutePathOf(folder, named));
    return paths;
}

SourceState sourceStateOf(const ImportRecord& record, const QString& folder)
{
    const std::vector<QString> paths = sourceFilesOf(record, folder);
    if (!QFileInfo(paths.front()).isFile())
        return SourceState::Missing;
    const std::string digest = digestOfSources(digestOfFile(paths.front()), {paths.begin() + 1, paths.end()});
    return digest == record.digest ? SourceState::Unchanged : SourceState::Changed;
}

} // namespace kerf
