#include "level/level_reader.h"

#include <kerf/base/error.h>
#include <kerf/base/limits.h>
#include <kerf/formats/files.h>
#include <kerf/formats/level_links.h>

#include <QDir>
#include <QFileInfo>

namespace kerf {
namespace {

// Flattening joins a source's paths to the source's name as text. Where a symbolic link leads to the source, they are
// rewritten so that this gives the right files.
void rebaseThroughLinks(Level& source, const QFileInfo& file)
{
    const QString realFolder = folderOf(file.filePath());
    if (realFolder == file.path())
        return;
    const bool isLink = file.isSymLink();
    rewritePaths(source, [&](const std::string& stored) {
        const QString path = QString::fromStdString(stored);
        if (isAddress(stored) || QDir::isAbsolutePath(path) || (!isLink && !path.contains("..")))
            return stored;
        return file.dir().relativeFilePath(resolvePath(realFolder, stored)).toStdString();
    });
}

// Reads each linked file once, however many levels name it.
class LinkLoader {
public:
    explicit LinkLoader(const UnsavedLevels& unsaved) : m_unsaved(unsaved) {}

    const LinkReport& report() const { return m_report; }

    void loadLinksOf(Level& level, const QString& path)
    {
        m_chain.push_back(QFileInfo(path).canonicalFilePath());
        level.links.clear();
        const bool isSource = m_chain.size() > 1;
        const auto fileOf = [&](const std::string& stored) {
            return isSource ? pathInSource(path, stored) : resolvePath(folderOf(path), stored);
        };
        const auto link = [&](const std::string& stored, bool needsItsLinks) {
            if (!level.links.contains(stored))
                level.links[stored] = load(fileOf(stored), stored, needsItsLinks);
        };
        for (const auto& instance : level.instances.ordered())
            link(instance->source, true);
        // Only its settings are used, so a library may well place the levels that share it.
        if (!level.settings.library.empty())
            link(level.settings.library, false);
        m_chain.pop_back();
    }

private:
    LinkedLevel load(const QString& path, const std::string& stored, bool needsItsLinks)
    {
        if (!m_report.files.contains(path))
            m_report.files[path] = fileStamp(path);
        const QFileInfo file(path);
        if (!file.isFile())
            return {nullptr, Message::tr("there is no such file").at(stored)};
        const QString identity = file.canonicalFilePath();
        if (needsItsLinks && m_chain.contains(identity))
            return {nullptr, Message::tr("a level cannot be placed inside itself: %1").arg(cycleTo(identity)), true};
        const auto known = m_loaded.find({path, needsItsLinks});
        // A file that is known already brings its own depth along.
        const int below = known != m_loaded.end() ? m_depths[known->second.level.get()] : 0;
        if (m_chain.size() + below > limits::nesting)
            return {nullptr, Message::tr("nested more than %1 levels deep").arg(limits::nesting).at(stored)};
        if (known != m_loaded.end())
            return known->second;

        LinkedLevel link;
        try {
            Level level = m_unsaved.contains(identity) ? m_unsaved.at(identity) : parse(path, stored);
            level.links.clear();
            rebaseThroughLinks(level, file);
            if (needsItsLinks)
                loadLinksOf(level, path);
            link.level = std::make_shared<const Level>(std::move(level));
            int& depth = m_depths[link.level.get()];
            for (const auto& [source, inner] : link.level->links)
                depth = std::max(depth, 1 + m_depths[inner.level.get()]);
        } catch (const Error& error) {
            link.failure = error.message();
        }
        return m_loaded[{path, needsItsLinks}] = link;
    }

    Level parse(const QString& path, const std::string& stored)
    {
        inFile(QString::fromStdString(stored), [&] { requireRoomFor(QFileInfo(path)); });
        const QByteArray bytes = readFile(path);
        m_bytesRead += static_cast<size_t>(bytes.size());
        LoadedLevel loaded = inFile(QString::fromStdString(stored), [&] { return parseLevel(bytes, m_budget); });
        forEachKind(loaded.level, [&](const auto& objects) { m_partsRead += objects.size(); });
        for (const auto& body : loaded.level.bodies)
            m_partsRead += body->shapes.size() + (body->breakable ? body->breakable->steps.size() : 0);
        for (const Problem& repair : loaded.repairs)
            m_report.repairs.push_back({repair.severity, repair.message.at(stored)});
        return std::move(loaded.level);
    }

    // Each file is within the limits, but one level may name thousands.
    void requireRoomFor(const QFileInfo& file) const
    {
        constexpr size_t mostParts = limits::objects + limits::shapes + limits::steps;
        if (m_bytesRead + static_cast<size_t>(file.size()) > limits::fileBytes)
            throw Error(Message::tr("the linked levels together are larger than the limit of %1 MiB")
                            .arg(limits::fileBytes >> 20U));
        if (m_partsRead > mostParts)
            throw Error(
                Message::tr("the linked levels together have more than %1 objects, shapes and steps").arg(mostParts));
    }

    std::string cycleTo(const QString& identity) const
    {
        QStringList names;
        for (const QString& path : m_chain.mid(m_chain.indexOf(identity)) + QStringList(identity))
            names << QFileInfo(path).fileName();
        return names.join(" -> ").toStdString();
    }

    const UnsavedLevels& m_unsaved;
    QStringList m_chain;
    LinkReport m_report;
    size_t m_bytesRead = 0;
    size_t m_partsRead = 0;
    RepairBudget m_budget;
    std::map<const Level*, int> m_depths;
    std::map<std::pair<QString, bool>, LinkedLevel> m_loaded;
};

} // namespace

QString pathInSource(const QString& source, const std::string& stored)
{
    return QDir::cleanPath(QFileInfo(source).dir().filePath(QString::fromStdString(stored).replace('\\', '/')));
}

FileStamp fileStamp(const QString& path)
{
    const QFileInfo file(path);
    return {file.fileTime(QFile::FileMetadataChangeTime), file.size()};
}

LinkReport readLinks(Level& level, const QString& path, const UnsavedLevels& unsaved)
{
    LinkLoader loader(unsaved);
    loader.loadLinksOf(level, path);
    return loader.report();
}

LoadedLevel loadLevel(const QString& path)
{
    const QByteArray bytes = readFile(path);
    LoadedLevel loaded = inFile(path, [&] { return parseLevel(bytes); });
    const std::vector<Problem> ofLinks = readLinks(loaded.level, path).repairs;
    loaded.repairs.insert(loaded.repairs.end(), ofLinks.begin(), ofLinks.end());
    return loaded;
}

void loadLinks(Level& level, const QString& path)
{
    readLinks(level, path);
}

} // namespace kerf
