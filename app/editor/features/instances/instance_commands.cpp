#include "files/source_files.h"
#include "instances.h"
#include "problems.h"
#include "shell.h"
#include "tools/editing.h"

#include <kerf/base/error.h>
#include <kerf/formats/files.h>
#include <kerf/formats/level_links.h>
#include <kerf/level/edit/create.h>
#include <kerf/level/edit/instances.h>

#include <QFileInfo>
#include <QRegularExpression>

namespace kerf {
namespace {

class InstanceCommands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(kerf::InstanceCommands)

public:
    explicit InstanceCommands(Context& context)
        : QObject(&context.owner), m_context(context), m_document(context.document), m_files(context)
    {
        const auto add = [&](ActionSpec spec, std::function<bool()> isPossible, std::function<void()> run) {
            spec.menu = Menu::Edit;
            spec.group = 45;
            addEditCommand(context, spec, std::move(isPossible), std::move(run));
        };
        const auto hasOneSource = [this] { return onlySource().has_value(); };
        add(
            {.id = "instance.make",
             .text = tr("Ma&ke Instance…"),
             .icon = "object-instance",
             .keys = {{"Ctrl+K"}},
             .tip = tr("Save the selection as a level of its own, and put an instance of it here.")},
            [this] { return !m_document.selection().empty(); }, [this] { make(); });
        add({.id = "instance.open",
             .text = tr("&Open Source"),
             .tip = tr("Edit the level that the instance comes from. Every copy follows.")},
            hasOneSource, [this] { m_files.open(onlySource().value_or("")); });
        add({.id = "instance.relink",
             .text = tr("Relink Source…"),
             .tip = tr("Choose another file for every instance of this source.")},
            hasOneSource, [this] { m_files.relink(onlySource().value_or("")); });
        add(
            {.id = "instance.unlink",
             .text = tr("Un&link Instance"),
             .keys = {{"Ctrl+Shift+K"}},
             .tip = tr("Turn the instance into plain objects, which no longer follow the source.")},
            [this] { return !selectedInstances().empty(); }, [this] { unlink(); });
        Problems::of(context).addFixer([this](const Problem& problem) { return fixFor(problem); });
    }

private:
    std::vector<Id> selectedInstances() const
    {
        std::vector<Id> ids = editableSelection(m_context);
        std::erase_if(ids, [&](const Id& id) { return !m_document.level().instances.find(id); });
        return ids;
    }

    std::optional<std::string> onlySource() const
    {
        std::optional<std::string> source;
        for (const Id& id : selectedInstances()) {
            const std::string& own = m_document.level().instances.find(id)->source;
            if (source.value_or(own) != own)
                return {};
            source = own;
        }
        return source;
    }

    QString suggestedFile(const std::vector<Id>& ids) const
    {
        const std::string name = ids.size() == 1 ? findObject(m_document.level(), ids.front())->name : "";
        const QString stem = QString::fromStdString(name).replace(QRegularExpression(R"([\\/:*?"<>|.])"), "-");
        return (stem.isEmpty() ? "part" : stem) + ".kerf";
    }

    void writeSource(Level source, const QString& path) const
    {
        rewritePaths(source, movedPaths(m_document.folder(), folderOf(path)));
        const QString identity = QFileInfo(path).canonicalFilePath();
        std::map<QString, FileStamp> needed = readLinks(source, path).files;
        needed.try_emplace(m_document.path());
        for (const auto& [file, stamp] : needed) {
            if (!identity.isEmpty() && QFileInfo(file).canonicalFilePath() == identity) {
                const QString cause = tr("%1 is this level, or the selection needs it. Choose another name.");
                throw Error(Message::verbatim(cause.arg(QFileInfo(path).fileName()).toStdString()));
            }
        }
        writeFile(path, levelBytes(source));
    }

    void make()
    {
        const std::vector<Id> ids = editableSelection(m_context);
        Id made;
        const auto replace = [&](Level& level, const QString& path) {
            const std::string name = QFileInfo(path).completeBaseName().toStdString();
            Level rest = level;
            forEachKind(rest, [&](auto& objects) { objects.remove(ids); });
            const Instance instance{newObject(rest, name, m_document.currentLayer(), m_document.ids()),
                                    m_files.stored(path)};
            made = instance.id;
            return replaceWithInstance(level, ids, instance);
        };
        // What would be refused is told before a file is asked for.
        const auto dryRun = [&](Level level) { replace(level, "part"); };
        if (!m_document.edit({}, dryRun))
            return;
        const QString path = m_context.files.chooseNewLevel(tr("Make Instance"), suggestedFile(ids));
        const auto change = [&](Level& level, const Progress&) { writeSource(replace(level, path), path); };
        if (path.isEmpty() || !m_document.longEdit(tr("Make Instance"), change))
            return;
        // The file may have taken the place of a source that is known already.
        m_document.reloadLinks();
        m_document.select({made});
        m_context.notices.inform(tr("Saved %1. Double-click the instance to edit it.").arg(QFileInfo(path).fileName()));
    }

    void unlink()
    {
        const std::vector<Id> instances = selectedInstances();
        std::vector<Id> made;
        if (m_document.longEdit(tr("Unlink Instance"), [&](Level& level, const Progress& progress) {
                for (size_t i = 0; i < instances.size(); ++i) {
                    progress.report(i, instances.size());
                    const std::vector<Id> objects = unlinkInstance(level, instances[i], m_document.ids());
                    made.insert(made.end(), objects.begin(), objects.end());
                }
            }))
            m_document.select(made);
    }

    std::optional<Fix> fixFor(const Problem& problem) const
    {
        const Level& level = m_document.level();
        const auto instance = level.instances.find(problem.object);
        if (!instance)
            return {};
        const std::string source = instance->source;
        if (linkedLevel(level, source))
            return Fix{tr("Open Source"), [this, source] { m_files.open(source); }};
        return Fix{tr("Relink…"), [this, source] { m_files.relink(source); }};
    }

    Context& m_context;
    Document& m_document;
    SourceFiles m_files;
};

} // namespace

void addInstanceCommands(Context& context)
{
    new InstanceCommands(context);
}

} // namespace kerf
