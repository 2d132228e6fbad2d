#include "import_again.h"

#include "controls/controls.h"
#include "files/level_parts.h"
#include "import.h"
#include "import_dialog.h"
#include "shell.h"

#include <kerf/formats/messages.h>

#include <QFileInfo>
#include <QStatusBar>

namespace kerf {
namespace {

QString fileNamesOf(const std::vector<ImportRecord>& records)
{
    QStringList names;
    for (const ImportRecord& record : records)
        names.append(QFileInfo(QString::fromStdString(record.file)).fileName());
    names.removeDuplicates();
    return names.join(", ");
}

template <class T>
void appendAll(std::vector<T>& list, const std::vector<T>& more)
{
    list.insert(list.end(), more.begin(), more.end());
}

void addOutcome(ReimportResult& all, ReimportResult one)
{
    using Report = ReimportReport;
    all.level = std::move(one.level);
    for (const auto list :
         {&Report::added, &Report::changed, &Report::removed, &Report::stillDeleted, &Report::conflicts, &Report::lost})
        appendAll(all.report.*list, one.report.*list);
    appendAll(all.report.objects, one.report.objects);
    appendAll(all.reading.repaired, one.reading.repaired);
    appendAll(all.reading.leftOut, one.reading.leftOut);
    appendAll(all.madeFiles, one.madeFiles);
}

// It stays for as long as there is something to bring in, where the note on the canvas soon goes.
void addChangedSourcesButton(Context& context, SourceWatch& watch, QAction* command)
{
    auto* button = new QToolButton;
    button->setObjectName("changedSources");
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::NoFocus);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setIcon(command->icon());
    context.window.statusBar()->insertPermanentWidget(1, button);
    button->hide();
    QObject::connect(button, &QToolButton::clicked, command, &QAction::trigger);
    QObject::connect(command, &QAction::enabledChanged, button, &QWidget::setEnabled);
    QObject::connect(&watch, &SourceWatch::changed, button, [button, &watch] {
        constexpr int widestName = 160;
        QStringList names;
        for (const SourceWatch::Source& source : watch.sources()) {
            if (source.state == SourceState::Changed && !names.contains(source.name()))
                names.append(source.name());
        }
        QString name = button->fontMetrics().elidedText(names.value(0), Qt::ElideMiddle, widestName);
        button->setText(names.size() == 1 ? ImportAgain::tr("%1 has changed").arg(name.replace('&', "&&"))
                                          : ImportAgain::tr("%1 imported files have changed").arg(names.size()));
        button->setToolTip(plainTip(ImportAgain::tr("Click to import %1 again.").arg(names.join(", "))));
        button->setVisible(!names.isEmpty());
    });
}

} // namespace

void ImportAgain::runForChanged() const
{
    const Level level = m_context.document.level();
    const std::vector<const ImportRecord*> followed = followedImports(level);
    if (followed.empty()) {
        m_context.notices.inform(tr("Nothing in this level was imported from a file."));
        return;
    }
    std::map<SourceState, std::vector<ImportRecord>> byState;
    const auto look = [&, folder = m_context.document.folder()](const Progress& progress) {
        for (size_t i = 0; i < followed.size(); ++i) {
            progress.report(i, followed.size());
            byState[sourceStateOf(*followed[i], folder)].push_back(*followed[i]);
        }
    };
    if (!m_context.notices.attempt({}, [&] { m_context.tasks.run(tr("Looking for changes"), look); }))
        return;
    if (const auto& changed = byState[SourceState::Changed]; !changed.empty())
        run(changed);
    else if (byState[SourceState::Missing].empty())
        m_context.notices.inform(tr("No imported file has changed."));
    if (const auto& missing = byState[SourceState::Missing]; !missing.empty()) {
        m_context.notices.report(tr("%1 is missing. What came from it stays as it is.").arg(fileNamesOf(missing)),
                                 {tr("In File > Imported Files you can show Kerf where it is now, or forget it.")});
    }
}

ReimportResult ImportAgain::merged(const std::vector<ImportRecord>& records, const QString& movedTo,
                                   Preference preference) const
{
    Document& document = m_context.document;
    ReimportRequest request{{}, document.folder(), madeFolderFor(m_context, document.folder()), movedTo, preference};
    ReimportResult all{document.committedLevel()};
    m_context.tasks.run(tr("Importing %1").arg(fileNamesOf(records)), [&](const Progress& progress) {
        const double share = 1 / static_cast<double>(records.size());
        double done = 0;
        for (const ImportRecord& record : records) {
            request.import = record.id;
            addOutcome(all, importAgain(all.level, request, document.fixtures(), progress.part(done, done + share)));
            done += share;
        }
    });
    return all;
}

std::optional<Preference> ImportAgain::askAboutConflicts(const ReimportReport& report, const QString& names) const
{
    constexpr size_t mostLines = 8;
    QStringList lines;
    for (size_t i = 0; i < std::min(report.conflicts.size(), mostLines); ++i)
        lines.append("• " + translated(report.conflicts[i]));
    if (report.conflicts.size() > mostLines)
        lines.append(tr("… and %1 more").arg(report.conflicts.size() - mostLines));
    const std::array<std::optional<Preference>, 3> answers{Preference::Level, Preference::File, std::nullopt};
    return answers.at(m_context.notices.ask(
        tr("These were changed both here and in %1. Its other changes come in either way.").arg(names),
        lines.join('\n'), {tr("&Keep Mine"), tr("&Take the File's"), tr("Cancel")}));
}

void ImportAgain::run(const std::vector<ImportRecord>& records, const QString& movedTo) const
{
    const QString names = movedTo.isEmpty() ? fileNamesOf(records) : QFileInfo(movedTo).fileName();
    m_context.notices.attempt(tr("%1 could not be imported again. The level is as it was.").arg(names), [&] {
        ReimportResult result = merged(records, movedTo, Preference::Level);
        const std::optional<Preference> preference =
            result.report.conflicts.empty() ? Preference::Level : askAboutConflicts(result.report, names);
        if (!preference)
            return;
        if (preference == Preference::File)
            result = merged(records, movedTo, Preference::File);
        MadeFilesOnDisk pictures(result.madeFiles);
        if (!m_context.document.edit(tr("Import %1 Again").arg(names), [&](Level& level) { level = result.level; }))
            return;
        pictures.keep();
        tell(result, names);
    });
}

void ImportAgain::tell(const ReimportResult& result, const QString& names) const
{
    const Message summary = summaryOf(result.report);
    const QString done = summary.isEmpty() ? tr("Imported %1 again. No object has changed.").arg(names)
                                           : tr("Imported %1 again: %2.").arg(names, translated(summary));
    QStringList lines;
    for (const Message& line : result.report.lost)
        lines.append(tr("Could not keep %1").arg(translated(line)));
    for (const Message& line : changesIn(result.report))
        lines.append(asSentence(translated(line)));
    for (const Message& line : result.reading.leftOut)
        lines.append(ImportDialog::tr("Left out: %1").arg(translated(line)));
    // What the file repeats at each import is not worth a click. Work that is gone is.
    constexpr qsizetype mostLinesOfNote = 5;
    if (result.report.lost.empty() && lines.size() <= mostLinesOfNote)
        m_context.notices.inform((QStringList{done} + lines).join('\n'));
    else
        m_context.notices.report(done, lines);
}

void addImportAgain(Context& context)
{
    auto* watch = new SourceWatch(context);
    QAction* command = context.actions.add(
        {.id = "file.importAgain",
         .text = ImportAgain::tr("Import A&gain"),
         .menu = Menu::File,
         .group = 30,
         .icon = "import-again",
         .keys = {{"Ctrl+Shift+R"}},
         .tip = ImportAgain::tr("Bring in the changes of the files that were imported, and keep what was done here.")},
        [&context] { ImportAgain(context).runForChanged(); });
    context.actions.add(
        {.id = "file.importedFiles",
         .text = ImportAgain::tr("Imported &Files…"),
         .menu = Menu::File,
         .group = 30,
         .tip = ImportAgain::tr("See which files this level was imported from, and find a missing one.")},
        [&context, watch] { showImportedFiles(context, *watch); });
    addChangedSourcesButton(context, *watch, command);
    QObject::connect(watch, &SourceWatch::noticed, &context.owner, [&context](const QString& name) {
        context.notices.inform(ImportAgain::tr("%1 has changed. File > Import Again brings the change in.").arg(name));
    });
}

} // namespace kerf
