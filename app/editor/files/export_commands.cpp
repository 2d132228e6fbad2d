#include "document/document.h"
#include "document/tasks.h"
#include "files/files.h"
#include "window/actions.h"
#include "window/context.h"
#include "window/notices.h"

#include <kerf/formats/exporter.h>
#include <kerf/formats/files.h>
#include <kerf/formats/messages.h>

#include <QCoreApplication>
#include <QFileDialog>
#include <QMainWindow>

namespace kerf {
namespace {

QString toText(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

QString filterFor(const Exporter& exporter)
{
    QStringList patterns;
    for (const std::string_view suffix : exporter.suffixes)
        patterns.append("*." + toText(suffix));
    return translated(exporter.title) + " (" + patterns.join(' ') + ")";
}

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
            run(targets);
    }

    void chooseAndRun() const
    {
        const std::optional<ExportTarget> target = choose();
        if (!target || !run({*target}))
            return;
        m_context.document.edit(tr("Set Export Target"), [&](Level& level) {
            auto& targets = level.settings.exports;
            const auto old = std::find_if(targets.begin(), targets.end(),
                                          [&](const ExportTarget& other) { return other.format == target->format; });
            if (old == targets.end())
                targets.push_back(*target);
            else
                *old = *target;
        });
    }

private:
    /// The level's own target of that format, with its options, or else one named after the level.
    ExportTarget usualTarget(const Exporter& exporter) const
    {
        for (const ExportTarget& target : m_context.document.level().settings.exports) {
            if (target.format == exporter.name)
                return target;
        }
        const QString stem = QFileInfo(m_context.document.displayName()).completeBaseName();
        return {std::string(exporter.name), (stem + '.' + toText(exporter.suffixes.front())).toStdString()};
    }

    std::optional<ExportTarget> choose() const
    {
        QStringList filters;
        for (const Exporter& exporter : exporters())
            filters.append(filterFor(exporter));
        QFileDialog dialog(&m_context.window, tr("Export"), m_context.files.startFolder());
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setNameFilters(filters);
        const Exporter* chosen = nullptr;
        const auto follow = [&](const QString& filter) {
            chosen = &exporters()[std::max<qsizetype>(filters.indexOf(filter), 0)];
            dialog.setDefaultSuffix(toText(chosen->suffixes.front()));
        };
        QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, follow);
        follow(filters.first());
        dialog.selectFile(resolvePath(m_context.files.startFolder(), usualTarget(*chosen).file));
        if (dialog.exec() != QDialog::Accepted)
            return {};
        follow(dialog.selectedNameFilter());
        ExportTarget target = usualTarget(*chosen);
        target.file = movedPaths({}, m_context.document.folder())(dialog.selectedFiles().first().toStdString());
        return target;
    }

    bool run(const std::vector<ExportTarget>& targets) const
    {
        QStringList names;
        QStringList notes;
        for (const ExportTarget& target : targets) {
            const QString file = resolvePath(m_context.document.folder(), target.file);
            names.append(QFileInfo(file).fileName());
            if (!m_context.notices.attempt(tr("%1 could not be exported.").arg(names.last()),
                                           [&] { notes += write(target, file); }))
                return false;
        }
        const QString done = tr("Exported %1.").arg(names.join(", "));
        notes.removeDuplicates();
        if (notes.isEmpty())
            m_context.notices.inform(done);
        else
            m_context.notices.report(done, notes);
        return true;
    }

    QStringList write(const ExportTarget& target, const QString& file) const
    {
        Document& document = m_context.document;
        if (!document.path().isEmpty() && QFileInfo(file) == QFileInfo(document.path()))
            throw Error(Message::verbatim(tr("That is the level's own file. Choose another name.").toStdString()));
        ExportResult result;
        m_context.tasks.run(
            tr("Exporting %1").arg(QFileInfo(file).fileName()),
            [&, level = document.committedLevel(), folder = document.folder()](const Progress& progress) {
                result = exportLevel(level, folder, target, document.fixtures(), progress);
            });
        writeFile(file, result.bytes);
        QStringList notes;
        for (const Message& note : result.notes)
            notes.append(translated(note));
        return notes;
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
    context.actions.add(
        {.id = "file.exportAs",
         .text = Export::tr("E&xport As…"),
         .menu = Menu::File,
         .group = 40,
         .keys = {{"Ctrl+Shift+E"}},
         .tip = Export::tr("Choose a format and a file. The level remembers one file for each format.")},
        [&] { Export(context).chooseAndRun(); });
}

} // namespace kerf
