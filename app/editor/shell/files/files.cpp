#include "files/files.h"

#include "document/document.h"
#include "files/level_parts.h"
#include "window/context.h"
#include "window/notices.h"

#include <kerf/formats/files.h>
#include <kerf/formats/level_file.h>
#include <kerf/formats/messages.h>

#include <QDir>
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

/// Nothing if the file holds just these bytes, or cannot be read.
std::optional<QByteArray> contentsOtherThan(const QByteArray& expected, const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    const QByteArray bytes = file.readAll();
    return bytes == expected ? std::nullopt : std::optional(bytes);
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
        // Its images become made files, so that a save brings along only those that it shows.
        const QString madeFolder = madeFolderFor(m_context, {});
        std::map<std::string, std::string> unpacked;
        std::vector<OutputFile> images;
        rewritePaths(level, [&](const std::string& stored) {
            const QFileInfo file(QDir::cleanPath(":/samples/" + QString::fromStdString(stored)));
            if (file.suffix() == "kerf")
                return movedPaths(unpackSampleParts(m_context), {})(stored);
            if (!unpacked.contains(stored)) {
                images.push_back(
                    madeFile(madeFolder, file.baseName().toStdString(), file.suffix(), readFile(file.filePath())));
                unpacked[stored] = images.back().path.toStdString();
            }
            return unpacked[stored];
        });
        MadeFilesOnDisk(images).keep();
        loadLinks(level, {});
        m_context.document.reset(std::move(level));
    });
}

bool Files::chooseAndOpen()
{
    const QString path = QFileDialog::getOpenFileName(&m_context.window, tr("Open Level"), startFolder(),
                                                      levelFilter() + ";;" + tr("All files (*)"));
    return !path.isEmpty() && open(path);
}

bool Files::open(const QString& path)
{
    return mayDiscard() && load([&] { return m_context.document.open(path); });
}

bool Files::reload()
{
    return load([&] { return m_context.document.reload(); });
}

bool Files::load(const std::function<std::vector<Problem>()>& read)
{
    std::vector<Problem> repairs;
    if (!m_context.notices.attempt(tr("The level could not be opened."), [&] { repairs = read(); }))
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
    const Document& document = m_context.document;
    if (document.path().isEmpty())
        return saveAs();
    // The file can change again while the question is open.
    QByteArray expected = document.bytesOnDisk();
    while (const std::optional<QByteArray> found = contentsOtherThan(expected, document.path())) {
        enum Answer { Overwrite, SaveAs, Cancel };
        const int answer =
            m_context.notices.ask(tr("%1 was changed by another program. Overwrite it?").arg(document.displayName()),
                                  tr("To keep both versions, save yours under another name."),
                                  {tr("&Overwrite"), tr("Save &As…"), tr("Cancel")}, Cancel);
        if (answer != Overwrite)
            return answer == SaveAs && saveAs();
        expected = *found;
    }
    return write(document.path());
}

bool Files::saveAs()
{
    const Document& document = m_context.document;
    const QString path =
        chooseNewLevel(tr("Save Level"), document.displayName() + (document.path().isEmpty() ? ".kerf" : ""));
    return !path.isEmpty() && write(path);
}

QString Files::chooseNewLevel(const QString& title, const QString& suggestion, bool confirmsOverwrite) const
{
    QFileDialog dialog(&m_context.window, title, startFolder(), levelFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("kerf");
    dialog.setOption(QFileDialog::DontConfirmOverwrite, !confirmsOverwrite);
    dialog.selectFile(suggestion);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().constFirst() : QString();
}

bool Files::write(const QString& path)
{
    QString parts;
    if (!m_context.notices.attempt(tr("The level could not be saved. No file was changed."),
                                   [&] { parts = saveWithParts(m_context, path); }))
        return false;
    m_context.settings.setValue("files/folder", m_context.document.folder());
    const QString name = m_context.document.displayName();
    m_context.notices.inform(parts.isEmpty() ? tr("Saved %1.").arg(name)
                                             : tr("Saved %1, with its parts in the folder %2.").arg(name, parts));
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
