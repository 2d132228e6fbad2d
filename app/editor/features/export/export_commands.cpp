#include "export.h"
#include "export_dialog.h"
#include "shell.h"

#include <kerf/base/progress.h>
#include <kerf/formats/exporter.h>
#include <kerf/formats/files.h>
#include <kerf/formats/messages.h>

#include <QFileInfo>

namespace kerf {
namespace {

class Export {
    Q_DECLARE_TR_FUNCTIONS(kerf::Export)

public:
    explicit Export(Context& context) : m_context(context) {}

    void repeat() const
    {
        const std::vector<ExportTarget> targets = m_context.document.level().settings.exports;
        if (targets.empty())
            chooseAndRun();
        else
            run(targets, TargetOrigin::LevelFile);
    }

    void chooseAndRun() const
    {
        ExportDialog dialog(m_context);
        if (dialog.exec() != QDialog::Accepted)
            return;
        const ExportTarget& target = dialog.target();
        if (!run({target}, TargetOrigin::User))
            return;
        m_context.document.edit(tr("Set Export Target"), [&](Level& level) {
            std::vector<ExportTarget>& targets = level.settings.exports;
            const size_t index = std::min(dialog.index(), targets.size());
            targets.resize(std::max(targets.size(), index + 1));
            targets[index] = target;
            // One file has one target.
            for (size_t other = targets.size(); other-- > 0;) {
                if (other != index && fileOf(targets[other]) == fileOf(target))
                    targets.erase(targets.begin() + static_cast<std::ptrdiff_t>(other));
            }
        });
    }

private:
    QString fileOf(const ExportTarget& target) const { return resolvePath(m_context.document.folder(), target.file); }

    // Throws Cancelled unless the user agrees.
    void askToReplace(const QString& name, const Message& cause) const
    {
        enum Answer { Replace, Cancel };
        const QString explanation = translated(cause) + "\n\n" +
                                    tr("What it holds now would be lost. To keep it, choose another file with "
                                       "File > Export As.");
        if (m_context.notices.ask(tr("Replace %1?").arg(name), explanation, {tr("Replace"), tr("Cancel")}, Cancel) !=
            Replace)
            throw Cancelled();
    }

    bool run(const std::vector<ExportTarget>& targets, TargetOrigin origin) const
    {
        QStringList names;
        QStringList notes;
        for (const ExportTarget& target : targets) {
            const QString name = QFileInfo(fileOf(target)).fileName();
            const auto work = [&] {
                for (const Message& note : write(target, name))
                    notes.append(translated(targets.size() > 1 ? note.at(name.toStdString()) : note));
            };
            if (!m_context.notices.attempt(tr("%1 could not be exported.").arg(name), work))
                return false;
            names.append(name);
        }
        const QString done = tr("Exported %1.").arg(names.join(", "));
        notes.removeDuplicates();
        // Someone who exports after each edit need not dismiss the same notes each time.
        constexpr const char* toldKey = "exportNotes";
        if (notes.isEmpty())
            m_context.notices.inform(done);
        else if (origin == TargetOrigin::LevelFile && m_context.owner.property(toldKey).toStringList() == notes)
            m_context.notices.inform(tr("Exported %1, with the same notes as before.").arg(names.join(", ")));
        else
            m_context.notices.report(done, notes);
        m_context.owner.setProperty(toldKey, notes);
        return true;
    }

    std::vector<Message> write(const ExportTarget& target, const QString& name) const
    {
        Document& document = m_context.document;
        Level level = document.committedLevel();
        ExportResult result;
        m_context.tasks.run(tr("Exporting %1").arg(name), [&, folder = document.folder()](const Progress& progress) {
            result = exportLevel(level, folder, target, document.fixtures(), progress);
        });
        // A new target is about to be remembered, so it is held to the same rules.
        if (std::ranges::count(level.settings.exports, target.file, &ExportTarget::file) == 0)
            level.settings.exports.push_back(target);
        try {
            writeExport(level, document.path(), target, result, TargetOrigin::LevelFile, Overwrite::IfNothingIsLost);
        } catch (const OverwriteRefused& refusal) {
            if (refusal.isInput())
                throw;
            askToReplace(name, refusal.message());
            writeExport(level, document.path(), target, result, TargetOrigin::LevelFile, Overwrite::Always);
        }
        return result.notes;
    }

    Context& m_context;
};

} // namespace

void addExportCommands(Context& context)
{
    context.actions.add({.id = "file.export",
                         .text = Export::tr("&Export"),
                         .menu = Menu::File,
                         .group = 40,
                         .icon = "export",
                         .keys = {{"Ctrl+E"}},
                         .tip = Export::tr("Write the level for a game, to the same files as last time."),
                         .onToolBar = true},
                        [&] { Export(context).repeat(); });
    context.actions.add({.id = "file.exportAs",
                         .text = Export::tr("E&xport As…"),
                         .menu = Menu::File,
                         .group = 40,
                         .keys = {{"Ctrl+Shift+E"}},
                         .tip = Export::tr("Add, change or remove the files that the level is exported to.")},
                        [&] { Export(context).chooseAndRun(); });
}

} // namespace kerf
