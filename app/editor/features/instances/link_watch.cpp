#include "document/background_job.h"
#include "instances.h"
#include "problems.h"
#include "shell.h"
#include "window/main_window.h"

#include <kerf/formats/level_links.h>

#include <QFileInfo>
#include <QTimer>

#include <set>

namespace kerf {
namespace {

// Polling also sees a file that is replaced, that comes back with its folder, or that lies on a network drive.
constexpr int millisecondsBetweenChecks = 250;

std::set<std::string> linkedPaths(const Level& level)
{
    std::set<std::string> paths;
    for (const auto& instance : level.instances)
        paths.insert(instance->source);
    if (!level.settings.library.empty())
        paths.insert(level.settings.library);
    return paths;
}

bool haveSameLinks(const Level& a, const Level& b, std::set<std::pair<const Level*, const Level*>>& compared)
{
    const auto isSame = [&](const auto& first, const auto& second) {
        const Level* one = first.second.level.get();
        const Level* other = second.second.level.get();
        if (first.first != second.first || !one != !other)
            return false;
        if (!one)
            return first.second.failure == second.second.failure;
        return !compared.emplace(one, other).second || (*one == *other && haveSameLinks(*one, *other, compared));
    };
    return std::equal(a.links.begin(), a.links.end(), b.links.begin(), b.links.end(), isSame);
}

/// Keeps the sources and the library as they are on the disk, or in another window that has unsaved changes to them.
class LinkWatch : public QObject {
    Q_DECLARE_TR_FUNCTIONS(kerf::LinkWatch)

public:
    explicit LinkWatch(Context& context) : QObject(&context.owner), m_context(context), m_document(context.document)
    {
        connect(&m_timer, &QTimer::timeout, this, &LinkWatch::check);
        m_timer.start(millisecondsBetweenChecks);
        connect(&m_document, &Document::linksChanged, this, [this] {
            if (!m_isDelivering) {
                m_job.cancel();
                m_isStale = true;
            }
        });
        Problems::of(context).addSource([this](const Level&) { return m_problems; });
    }

private:
    UnsavedLevels unsavedSources() const
    {
        UnsavedLevels unsaved;
        for (const MainWindow* window : m_context.workspace.windows()) {
            const Document& other = *window->document();
            if (&other == &m_document || !other.isModified())
                continue;
            if (const QString identity = QFileInfo(other.path()).canonicalFilePath(); m_identities.contains(identity))
                unsaved[identity] = other.committedLevel();
        }
        return unsaved;
    }

    bool hasAnyFileChanged() const
    {
        return std::any_of(m_files.begin(), m_files.end(),
                           [](const auto& file) { return fileStamp(file.first) != file.second; });
    }

    void check()
    {
        if (m_context.tasks.isBusy() || m_job.isRunning())
            return;
        UnsavedLevels unsaved = unsavedSources();
        if (!m_isStale && unsaved == m_unsaved && !hasAnyFileChanged())
            return;
        m_isStale = false;
        m_unsaved = std::move(unsaved);
        m_job.start(
            [level = m_document.level(), path = m_document.path(), unsaved = m_unsaved](const Progress&) {
                std::pair<Level, LinkReport> read{level, {}};
                read.second = readLinks(read.first, path, unsaved);
                return read;
            },
            [this](const std::pair<Level, LinkReport>& read) { deliver(read.first, read.second); });
    }

    void deliver(const Level& read, const LinkReport& report)
    {
        m_isStale = m_context.tasks.isBusy() || m_document.isInGesture() ||
                    linkedPaths(read) != linkedPaths(m_document.level());
        if (m_isStale)
            return;
        m_files = report.files;
        m_identities.clear();
        for (const auto& [path, stamp] : m_files) {
            if (const QString identity = QFileInfo(path).canonicalFilePath(); !identity.isEmpty())
                m_identities.insert(identity);
        }
        listProblems(report);
        if (std::set<std::pair<const Level*, const Level*>> compared;
            !haveSameLinks(read, m_document.level(), compared)) {
            m_isDelivering = true;
            m_document.setLinks(read.links);
            m_isDelivering = false;
        }
    }

    void listProblems(const LinkReport& report)
    {
        const bool hadAny = !std::exchange(m_problems, report.repairs).empty();
        for (const auto& [path, level] : m_unsaved) {
            const QString text =
                tr("%1 has unsaved changes in another window. They are shown, played and exported here.");
            m_problems.push_back(
                {Severity::Warning, Message::verbatim(text.arg(QFileInfo(path).fileName()).toStdString())});
        }
        if (hadAny || !m_problems.empty())
            Problems::of(m_context).recheck();
    }

    Context& m_context;
    Document& m_document;
    std::map<QString, FileStamp> m_files;
    std::set<QString> m_identities;
    UnsavedLevels m_unsaved;
    std::vector<Problem> m_problems;
    bool m_isStale = true;
    bool m_isDelivering = false;
    QTimer m_timer;
    BackgroundJob m_job;
};

} // namespace

void addLinkWatch(Context& context)
{
    new LinkWatch(context);
}

} // namespace kerf
