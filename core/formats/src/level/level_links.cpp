#include <kerf/formats/files.h>
#include <kerf/formats/level_file.h>
#include <kerf/runtime/detail/limits.h>

#include <QFileInfo>

namespace kerf {
namespace {

// Reads each linked file once, however many levels name it.
class LinkLoader {
public:
    const std::vector<Problem>& repairs() const { return m_repairs; }

    void loadLinksOf(Level& level, const QString& path)
    {
        m_chain.push_back(QFileInfo(path).canonicalFilePath());
        level.links.clear();
        const auto link = [&](const std::string& stored, bool needsItsLinks) {
            if (!level.links.contains(stored))
                level.links[stored] = load(resolvePath(folderOf(path), stored), stored, needsItsLinks);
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
        const QFileInfo file(path);
        if (!file.isFile())
            return {nullptr, Message::tr("there is no such file").at(stored)};
        const QString identity = file.canonicalFilePath();
        if (needsItsLinks && m_chain.contains(identity))
            return {nullptr, Message::tr("a level cannot be placed inside itself: %1").arg(cycleTo(identity)), true};
        if (m_chain.size() > limits::nesting)
            return {nullptr, Message::tr("nested more than %1 levels deep").arg(limits::nesting).at(stored)};
        if (const auto known = m_loaded.find({identity, needsItsLinks}); known != m_loaded.end())
            return known->second;

        LinkedLevel link;
        try {
            const QByteArray bytes = readFile(path);
            LoadedLevel loaded = inFile(QString::fromStdString(stored), [&] { return parseLevel(bytes); });
            for (const Problem& repair : loaded.repairs)
                m_repairs.push_back({repair.severity, repair.message.at(stored)});
            if (needsItsLinks)
                loadLinksOf(loaded.level, path);
            link.level = std::make_shared<const Level>(std::move(loaded.level));
        } catch (const Error& error) {
            link.failure = error.message();
        }
        return m_loaded[{identity, needsItsLinks}] = link;
    }

    std::string cycleTo(const QString& identity) const
    {
        QStringList names;
        for (const QString& path : m_chain.mid(m_chain.indexOf(identity)) + QStringList(identity))
            names << QFileInfo(path).fileName();
        return names.join(" -> ").toStdString();
    }

    QStringList m_chain;
    std::vector<Problem> m_repairs;
    std::map<std::pair<QString, bool>, LinkedLevel> m_loaded;
};

} // namespace

LoadedLevel loadLevel(const QString& path)
{
    const QByteArray bytes = readFile(path);
    LoadedLevel loaded = inFile(path, [&] { return parseLevel(bytes); });
    LinkLoader loader;
    loader.loadLinksOf(loaded.level, path);
    loaded.repairs.insert(loaded.repairs.end(), loader.repairs().begin(), loader.repairs().end());
    return loaded;
}

void loadLinks(Level& level, const QString& path)
{
    LinkLoader().loadLinksOf(level, path);
}

} // namespace kerf
