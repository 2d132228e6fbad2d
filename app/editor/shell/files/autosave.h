#pragma once

#include "document/background_job.h"

#include <QLockFile>
#include <QTimer>

namespace kerf {

class Workspace;
struct Context;

/// Keeps a copy of a window's unsaved work in the data folder. Only a crash leaves the copy behind.
/// A copy is NAME.kerf, with the level's own path in NAME.origin; NAME.lock is held while its window lives.
class Autosave : public QObject {
    Q_OBJECT

public:
    explicit Autosave(Context& context);
    ~Autosave() override;

    /// Offers each copy that no running editor holds.
    static void offerRecovery(Workspace& workspace);

private:
    static void offer(Workspace& workspace, const QString& stem);

    void follow();
    void keepThroughReload();
    void begin();
    void copyLevel();
    bool store(const QByteArray& bytes);
    void warn(const QString& reason);

    Context& m_context;
    QString m_stem;
    QLockFile m_lock;
    QTimer m_timer;
    BackgroundJob m_job;
    bool m_keepsCopy = false; ///< Although the level is not modified.
    bool m_hasWarned = false;
};

} // namespace kerf
