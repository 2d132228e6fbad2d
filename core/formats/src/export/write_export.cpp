#include <kerf/base/error.h>
#include <kerf/formats/exporter.h>
#include <kerf/formats/files.h>

#include <QFileInfo>

#include <set>

namespace kerf {
namespace {

constexpr size_t mostTargets = 32;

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

void writeExport(const Level& level, const QString& levelPath, const ExportTarget& target, const ExportResult& result,
                 TargetOrigin origin)
{
    const Exporter& exporter = *findExporter(target.format);
    const QString file = resolvePath(folderOf(levelPath), target.file);
    const SourceFiles sources(level, levelPath);
    const Message isSource = Message::tr("the export would replace the level or a file that it reads");
    refuseIf(sources.contains(file), file, isSource);
    if (origin == TargetOrigin::LevelFile) {
        refuseIf(level.settings.exports.size() > mostTargets, levelPath,
                 Message::tr("the level remembers %1 export targets, and the limit is %2")
                     .arg(level.settings.exports.size())
                     .arg(mostTargets));
        refuseIf(!exporter.hasSuffixOf(file), file,
                 Message::tr("a remembered target in the format %1 must end in .%2")
                     .arg(target.format)
                     .arg(std::string(exporter.suffixes.front())));
    }
    const Message isStranger =
        Message::tr("this file is not an earlier %1 export, so it is kept; move it away or choose another name")
            .arg(target.format);
    refuseIf(origin == TargetOrigin::LevelFile && exporter.isStranger(file), file, isStranger);
    for (const OutputFile& companion : result.companions) {
        refuseIf(sources.contains(companion.path), companion.path, isSource);
        refuseIf(exporter.isStranger(companion.path), companion.path, isStranger);
    }
    // A game that watches the main file finds the others ready.
    std::vector<OutputFile> files = result.companions;
    files.push_back({file, result.bytes});
    writeFiles(files);
}

} // namespace kerf
