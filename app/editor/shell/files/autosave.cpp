#include "files/autosave.h"

#include "document/document.h"
#include "window/context.h"
#include "window/main_window.h"
#include "window/notices.h"
#include "window/workspace.h"

#include <kerf/base/error.h>
#include <kerf/formats/files.h>
#include <kerf/formats/level_file.h>
#include <kerf/formats/messages.h>

#include <QDateTime>
#include <QDir>
#include <QUuid>

namespace kerf {
namespace {

constexpr int shortestPause = 1000;
// A large level is copied less often: a second more for each megabyte.
constexpr int bytesPerMillisecondOfPause = 1000;

QDir copiesFolder(const Workspace& workspace)
{
    return {workspace.dataFolder() + "/autosave"};
}

void removeCopy(const QString& stem)
{
    QFile::remove(stem + ".kerf");
    QFile::remove(stem + ".origin");
}

} // namespace

Autosave::Autosave(Context& context)
    : QObject(&context.owner), m_context(context),
      m_stem(copiesFolder(context.workspace).filePath(QUuid::createUuid().toString(QUuid::Id128))),
      m_lock(m_stem + ".lock")
{
    m_timer.setSingleShot(true);
    m_timer.setInterval(shortestPause);
    connect(&m_timer, &QTimer::timeout, this, &Autosave::begin);
    connect(&context.document, &Document::settled, this, &Autosave::follow);
    connect(&context.document, &Document::fileStateChanged, this, &Autosave::follow);
    connect(&context.document, &Document::aboutToReload, this, &Autosave::keepThroughReload);
    const auto release = [this] {
        m_keepsCopy = false;
        follow();
    };
    connect(&context.document, &Document::replaced, this, release);
    connect(&context.document, &Document::saved, this, release);
    connect(&m_job, &BackgroundJob::failed, this, &Autosave::warn);
    if (context.document.isModified())
        begin();
}

Autosave::~Autosave()
{
    removeCopy(m_stem);
}

void Autosave::follow()
{
    if (!m_context.document.isModified()) {
        m_timer.stop();
        if (!m_keepsCopy) {
            m_job.cancel();
            removeCopy(m_stem);
        }
    } else if (!m_timer.isActive()) {
        m_timer.start();
    }
}

// After a reload the level is as its file, but the work that it replaced has still not been saved.
void Autosave::keepThroughReload()
{
    if (!m_context.document.isModified())
        return;
    m_job.cancel();
    copyLevel();
    m_keepsCopy = true;
}

void Autosave::begin()
{
    if (m_job.isRunning()) {
        m_timer.start();
        return;
    }
    m_keepsCopy = false;
    copyLevel();
}

void Autosave::copyLevel()
{
    m_job.start([level = m_context.document.committedLevel()](const Progress&) { return levelBytes(level); },
                [this](const QByteArray& bytes) { store(bytes); });
}

bool Autosave::store(const QByteArray& bytes)
{
    m_timer.setInterval(shortestPause + static_cast<int>(bytes.size() / bytesPerMillisecondOfPause));
    copiesFolder(m_context.workspace).mkpath(".");
    if (!m_lock.isLocked())
        m_lock.tryLock();
    try {
        writeFile(m_stem + ".origin", m_context.document.path().toUtf8());
        writeFile(m_stem + ".kerf", bytes);
        m_hasWarned = false;
        return true;
    } catch (const Error& error) {
        warn(translated(error.message()));
        return false;
    }
}

void Autosave::warn(const QString& reason)
{
    if (!std::exchange(m_hasWarned, true))
        m_context.notices.warn(tr("Autosave failed, so save often. %1").arg(reason));
}

void Autosave::offerRecovery(Workspace& workspace)
{
    for (const QFileInfo& copy : copiesFolder(workspace).entryInfoList({"*.kerf"}, QDir::Files, QDir::Time)) {
        const QString stem = copy.dir().filePath(copy.completeBaseName());
        QLockFile lock(stem + ".lock");
        // A lock is stale when its process has ended, and never because of its age.
        lock.setStaleLockTime(0);
        if (lock.tryLock() && !workspace.windows().isEmpty())
            offer(workspace, stem);
    }
}

void Autosave::offer(Workspace& workspace, const QString& stem)
{
    const QFileInfo copy(stem + ".kerf");
    QFile origin(stem + ".origin");
    const QString path = origin.open(QIODevice::ReadOnly) ? QString::fromUtf8(origin.readAll()) : QString();
    origin.close();
    QString explanation = tr("Kerf ended before they were saved. It kept a copy on %1.")
                              .arg(copy.lastModified().toString("yyyy-MM-dd HH:mm"));
    QByteArray bytesOnDisk;
    if (QFileInfo::exists(path) && QFileInfo(path).lastModified() > copy.lastModified())
        explanation += ' ' + tr("The file has been changed since then.");
    else if (QFile file(path); file.exists() && file.open(QIODevice::ReadOnly))
        bytesOnDisk = file.readAll();

    enum Answer { Recover, Discard };
    Notices& notices = workspace.windows().last()->context().notices;
    const int answer =
        notices.ask(path.isEmpty() ? tr("Recover the changes to an untitled level?")
                                   : tr("Recover the changes to %1?").arg(QDir::toNativeSeparators(path)),
                    explanation, {tr("&Recover"), tr("&Discard"), tr("&Later")});
    if (answer == Discard)
        removeCopy(stem);
    if (answer != Recover)
        return;
    QByteArray bytes;
    Level level;
    const auto read = [&](const Progress&) {
        bytes = readFile(copy.filePath());
        level = inFile(copy.filePath(), [&] { return parseLevel(bytes).level; });
    };
    if (!notices.attempt(tr("The changes could not be recovered."),
                         [&] { workspace.tasks().run(tr("Recovering"), read); }))
        return;
    Context& context = workspace.windowFor(path).context();
    context.document.resume(std::move(level), path, bytesOnDisk);
    // The old copy goes only once there is a new one.
    if (context.owner.findChild<Autosave*>()->store(bytes))
        removeCopy(stem);
}

} // namespace kerf
