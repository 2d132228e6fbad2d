#include <kerf/formats/exporter.h>
#include <kerf/formats/files.h>

#include <QFileInfo>

#include <set>

namespace kerf {
namespace {

// The files that a level reads, as they are once symbolic links are followed.
class SourceFiles {
public:
    SourceFiles(const Level& level, const QString& path)
    {
        m_paths.insert(QFileInfo(path).canonicalFilePath());
        addFrom(level, folderOf(path));
    }

    bool contains(const QString& path) const
    {
        const QString real = QFileInfo(path).canonicalFilePath();
        return !real.isEmpty() && m_paths.contains(real);
    }

private:
    void addFrom(const Level& level, const QString& folder)
    {
        std::set<std::string> named{level.settings.library};
        for (const auto& body : level.bodies) {
            if (body->texture)
                named.insert(body->texture->file);
        }
        for (const auto& image : level.images)
            named.insert(image->file);
        for (const auto& marker : level.markers)
            named.insert(marker->image);
        for (const auto& instance : level.instances)
            named.insert(instance->source);
        named.erase("");
        for (const std::string& stored : named)
            m_paths.insert(QFileInfo(resolvePath(folder, stored)).canonicalFilePath());
        for (const auto& [stored, link] : level.links) {
            if (link.level && m_visited.insert(link.level.get()).second)
                addFrom(*link.level, folderOf(resolvePath(folder, stored)));
        }
    }

    std::set<QString> m_paths;
    std::set<const Level*> m_visited;
};

void refuseIf(bool condition, const QString& path, const Message& cause)
{
    if (condition)
        throw Error(cause.at(path.toStdString()));
}

} // namespace

bool Exporter::hasSuffixOf(const QString& path) const
{
    return std::ranges::count(suffixes, QFileInfo(path).suffix().toLower().toStdString()) > 0;
}

bool Exporter::isStranger(const QString& path) const
{
    const QFileInfo info(path);
    if (!info.exists())
        return info.isSymLink();
    QFile file(path);
    if (!info.isFile() || !file.open(QIODevice::ReadOnly))
        return true;
    constexpr qint64 blockSize = 1 << 20;
    for (QByteArray seen; !file.atEnd() && file.error() == QFileDevice::NoError;) {
        seen = seen.right(std::ssize(mark)) + file.read(blockSize);
        if (seen.contains(QByteArrayView(mark.data(), std::ssize(mark))))
            return false;
    }
    return info.size() > 0;
}

void writeExport(const Level& level, const QString& levelPath, const ExportTarget& target, const ExportResult& result,
                 TargetOrigin origin)
{
    const Exporter& exporter = *findExporter(target.format);
    const QString file = resolvePath(folderOf(levelPath), target.file);
    const SourceFiles sources(level, levelPath);
    const Message isSource = Message::tr("the export would replace the level or a file that it reads");
    refuseIf(sources.contains(file), file, isSource);
    if (origin == TargetOrigin::LevelFile) {
        refuseIf(!exporter.hasSuffixOf(file), file,
                 Message::tr("a remembered target in the format %1 must end in .%2")
                     .arg(target.format)
                     .arg(std::string(exporter.suffixes.front())));
    }
    const Message isStranger =
        Message::tr("this file is not an earlier %1 export, so it is kept; move it away or choose another name")
            .arg(target.format);
    refuseIf(origin == TargetOrigin::LevelFile && exporter.isStranger(file), file, isStranger);
    for (const CompanionFile& companion : result.companions) {
        refuseIf(sources.contains(companion.path), companion.path, isSource);
        refuseIf(exporter.isStranger(companion.path), companion.path, isStranger);
    }
    // A game that watches the main file finds the others ready.
    for (const CompanionFile& companion : result.companions)
        writeFile(companion.path, companion.bytes);
    writeFile(file, result.bytes);
}

} // namespace kerf
