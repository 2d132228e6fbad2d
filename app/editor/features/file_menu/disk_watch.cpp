#include "file_menu.h"
#include "shell.h"

#include <kerf/formats/level_links.h>

#include <QApplication>
#include <QFileInfo>
#include <QFileSystemWatcher>
#include <QTimer>
#include <QUndoStack>

namespace kerf {
namespace {

// Long enough for another program to finish writing.
constexpr int debounceMilliseconds = 300;

/// Notices when another program changes or removes the level's file.
class DiskWatch : public QObject {
    Q_DECLARE_TR_FUNCTIONS(kerf::DiskWatch)

public:
    explicit DiskWatch(Context& context) : QObject(&context.owner), m_context(context)
    {
        m_debounce.setSingleShot(true);
        m_debounce.setInterval(debounceMilliseconds);
        connect(&m_debounce, &QTimer::timeout, this, &DiskWatch::check);
        connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this] {
            m_seen.reset();
            m_debounce.start();
        });
        connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
            if (!m_debounce.isActive())
                m_debounce.start();
        });
        connect(&context.document, &Document::replaced, this, &DiskWatch::startOver);
        connect(&context.files, &Files::used, this, &DiskWatch::startOver);
        startOver();
    }

private:
    FileStamp stamp() const { return fileStamp(m_context.document.path()); }

    void startOver()
    {
        m_known = m_context.document.bytesOnDisk();
        m_seen = stamp();
        m_isMissing = false;
        watch();
    }

    // The folder too, since a file that is replaced by renaming drops out of the watch.
    void watch()
    {
        if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty())
            m_watcher.removePaths(old);
        for (const QString& path : {m_context.document.path(), m_context.document.folder()}) {
            if (QFileInfo::exists(path))
                m_watcher.addPath(path);
        }
    }

    void check()
    {
        Document& document = m_context.document;
        if (m_context.tasks.isBusy() || document.isInGesture() || QApplication::activeModalWidget() ||
            QApplication::activePopupWidget() || QApplication::mouseButtons() != Qt::NoButton) {
            m_debounce.start();
            return;
        }
        watch();
        if (document.path().isEmpty() || std::exchange(m_seen, stamp()) == stamp())
            return;
        QFile file(document.path());
        if (file.open(QIODevice::ReadOnly)) {
            m_isMissing = false;
            const QByteArray bytes = file.readAll();
            file.close();
            if (std::exchange(m_known, bytes) != bytes && bytes != document.bytesOnDisk())
                offerReload();
        } else if (!file.exists() && !std::exchange(m_isMissing, true)) {
            document.undoStack().resetClean();
            m_context.notices.warn(tr("%1 is no longer on the disk. Save to keep it.").arg(document.displayName()));
        }
    }

    void offerReload()
    {
        Document& document = m_context.document;
        const QString question = tr("%1 was changed by another program. Reload it?").arg(document.displayName());
        enum Answer { Reload, Keep };
        // With unsaved work neither Enter nor Escape may lose it.
        const bool hasWork = document.isModified();
        const int answer = m_context.notices.ask(
            question, hasWork ? tr("Reloading replaces your unsaved changes. Undo brings them back.") : QString(),
            {tr("&Reload"), tr("&Keep Mine")}, hasWork ? Keep : Reload);
        if (answer != Reload || !m_context.files.reload())
            document.undoStack().resetClean();
    }

    Context& m_context;
    QFileSystemWatcher m_watcher;
    QTimer m_debounce;
    QByteArray m_known;
    std::optional<FileStamp> m_seen;
    bool m_isMissing = false;
};

} // namespace

void addDiskWatch(Context& context)
{
    new DiskWatch(context);
}

} // namespace kerf
