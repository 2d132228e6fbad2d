#pragma once

#include "document/background_job.h"

#include <kerf/formats/import_again.h>
#include <kerf/formats/level_links.h>

#include <QCoreApplication>
#include <QTimer>

namespace kerf {

struct Context;

/// Knows, within a second or so, which of the files that the level was imported from have changed.
class SourceWatch : public QObject {
    Q_OBJECT

public:
    struct Source {
        ImportRecord record;
        std::vector<QString> files;
        std::vector<FileStamp> stamps; ///< Of the files, when `state` was found.
        SourceState state = SourceState::Unchanged;

        QString name() const;
    };

    explicit SourceWatch(Context& context);

    const std::vector<Source>& sources() const { return m_sources; }

signals:
    void changed();
    /// A file is newly seen to differ from what was imported.
    void noticed(const QString& name);

private:
    void check();
    void deliver(std::vector<Source> sources);

    Context& m_context;
    std::vector<Source> m_sources;
    QTimer m_timer;
    BackgroundJob m_job;
};

class ImportAgain {
    Q_DECLARE_TR_FUNCTIONS(kerf::ImportAgain)

public:
    explicit ImportAgain(Context& context) : m_context(context) {}

    /// Each import whose files have changed.
    void runForChanged() const;
    /// As one undo step, and tells what it did. `movedTo` is as in `ReimportRequest`.
    void run(const std::vector<ImportRecord>& records, const QString& movedTo = {}) const;

private:
    ReimportResult merged(const std::vector<ImportRecord>& records, const QString& movedTo,
                          Preference preference) const;
    std::optional<Preference> askAboutConflicts(const ReimportReport& report, const QString& names) const;
    void tell(const ReimportResult& result, const QString& names) const;

    Context& m_context;
};

/// Lists the imported files with their state, and lets the user import one again, find it or forget it.
void showImportedFiles(Context& context, const SourceWatch& watch);

} // namespace kerf
