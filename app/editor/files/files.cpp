#include "files/files.h"

#include "canvas/canvas.h"
#include "document/document.h"
#include "window/context.h"
#include "window/notices.h"
#include "window/workspace.h"

#include <kerf/formats/files.h>
#include <kerf/formats/level_file.h>
#include <kerf/formats/messages.h>

#include <QFileDialog>
#include <QMainWindow>
#include <QSettings>

namespace kerf {
namespace {

/// A field hands over its text when it loses the focus, which a shortcut or a menu does not take from it.
void finishTyping(const QWidget& window)
{
    if (QWidget* field = window.focusWidget()) {
        field->clearFocus();
        field->setFocus();
    }
}

QString samplesFolder(const Context& context)
{
    return context.workspace.dataFolder() + "/samples";
}

// A copy of a sample can be saved and its sources edited only if those are real files. Edits to them are kept.
void unpackSampleParts(const QString& folder)
{
    const QDir parts(folder + "/parts");
    parts.mkpath(".");
    for (const QFileInfo& part : QDir(":/samples/parts").entryInfoList()) {
        if (!parts.exists(part.fileName()))
            writeFile(parts.filePath(part.fileName()), readFile(part.filePath()));
    }
}

bool linksInto(const QString& folder, const Document& document)
{
    return std::ranges::any_of(document.level().links, [&](const auto& link) {
        return resolvePath(document.folder(), link.first).startsWith(folder + '/');
    });
}

} // namespace

bool Files::mayDiscard()
{
    finishTyping(m_context.window);
    if (!m_context.document.isModified())
        return true;
    enum Answer { Save, Discard };
    const int answer =
        m_context.notices.ask(tr("Save the changes to %1?").arg(m_context.document.displayName()),
                              tr("They will be lost if you don't."), {tr("&Save"), tr("&Don't Save"), tr("Cancel")});
    return answer == Discard || (answer == Save && save());
}

bool Files::newLevel()
{
    if (!mayDiscard())
        return false;
    m_context.document.reset({});
    return true;
}

bool Files::openSample(const QString& name)
{
    return mayDiscard() && m_context.notices.attempt(tr("The sample could not be opened."), [&] {
        Level level = parseLevel(readFile(":/samples/" + name + ".kerf")).level;
        if (!level.instances.empty()) {
            const QString folder = samplesFolder(m_context);
            unpackSampleParts(folder);
            rewritePaths(level, movedPaths(folder, {}));
            loadLinks(level, {});
        }
        m_context.document.reset(std::move(level));
    });
}

bool Files::chooseAndOpen()
{
    const QString path = QFileDialog::getOpenFileName(&m_context.window, tr("Open Level"), startFolder(),
                                                      tr("Kerf levels (*.kerf)") + ";;" + tr("All files (*)"));
    return !path.isEmpty() && open(path);
}

bool Files::open(const QString& path)
{
    return mayDiscard() && load(path);
}

bool Files::reload()
{
    const View view = m_context.canvas.view();
    const std::vector<Id> selection = m_context.document.selection();
    if (!load(m_context.document.path()))
        return false;
    m_context.canvas.setView(view.center, view.scale);
    m_context.document.select(selection);
    return true;
}

bool Files::load(const QString& path)
{
    std::vector<Problem> repairs;
    if (!m_context.notices.attempt(tr("The level could not be opened."),
                                   [&] { repairs = m_context.document.open(path); }))
        return false;
    m_context.settings.setValue("files/folder", m_context.document.folder());
    emit used(m_context.document.path());
    if (!repairs.empty()) {
        QStringList details;
        for (const Problem& repair : repairs)
            details.append(translated(repair.message));
        m_context.notices.report(tr("Parts of %1 had to be mended.").arg(m_context.document.displayName()), details);
    }
    return true;
}

bool Files::save()
{
    finishTyping(m_context.window);
    return m_context.document.path().isEmpty() ? saveAs() : write(m_context.document.path());
}

bool Files::saveAs()
{
    const Document& document = m_context.document;
    QFileDialog dialog(&m_context.window, tr("Save Level"), startFolder(), tr("Kerf levels (*.kerf)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("kerf");
    dialog.selectFile(document.path().isEmpty() ? document.displayName() + ".kerf" : document.displayName());
    return dialog.exec() == QDialog::Accepted && write(dialog.selectedFiles().first());
}

bool Files::write(const QString& path)
{
    const bool isFirstSave = m_context.document.path().isEmpty();
    if (!m_context.notices.attempt(tr("The level could not be saved. No file was changed."),
                                   [&] { m_context.document.saveAs(path); }))
        return false;
    m_context.settings.setValue("files/folder", m_context.document.folder());
    const QString name = m_context.document.displayName();
    if (const QString parts = samplesFolder(m_context) + "/parts"; isFirstSave && linksInto(parts, m_context.document))
        m_context.notices.warn(tr("Saved %1. It links the sample's parts in %2, which another computer will not have.")
                                   .arg(name, QDir::toNativeSeparators(parts)));
    else
        m_context.notices.inform(tr("Saved %1.").arg(name));
    emit used(m_context.document.path());
    return true;
}

const FileHandler* Files::handlerFor(const QString& path) const
{
    const auto found = std::find_if(m_handlers.begin(), m_handlers.end(),
                                    [&](const FileHandler& handler) { return handler.accepts(path); });
    return found == m_handlers.end() ? nullptr : &*found;
}

bool Files::isLevel(const QString& path)
{
    return path.endsWith(".kerf", Qt::CaseInsensitive);
}

bool Files::canTake(const QString& path) const
{
    return isLevel(path) || handlerFor(path);
}

void Files::take(const QString& path, std::optional<Vec2> at)
{
    if (const FileHandler* handler = handlerFor(path))
        handler->take(path, at);
    else
        open(path);
}

QString Files::startFolder() const
{
    const QString own = m_context.document.folder();
    return own.isEmpty() ? m_context.settings.value("files/folder", QDir::currentPath()).toString() : own;
}

} // namespace kerf
