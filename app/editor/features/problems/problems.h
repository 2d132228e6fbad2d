#pragma once

#include "document/background_job.h"

#include <kerf/level/problem.h>

#include <QAbstractListModel>
#include <QIcon>
#include <QTimer>

namespace kerf {

class Document;
struct Context;
struct Level;

/// A button that the Problems panel offers beside a problem.
struct Fix {
    QString text;
    std::function<void()> run;
};

/// The problems of a window's level, errors first. It checks on another thread, a moment after each edit.
class Problems : public QAbstractListModel {
    Q_OBJECT

public:
    /// Runs on another thread with each check. The folder is what the level's paths are relative to.
    using Check = std::function<std::vector<Problem>(const Level&, const QString& folder)>;
    /// Runs on the UI thread after each check, so it must be quick.
    using Source = std::function<std::vector<Problem>(const Level&)>;
    /// Is asked about the problem that the user is looking at, wherever it came from.
    using Fixer = std::function<std::optional<Fix>(const Problem&)>;

    /// The window's own, which is made when it is first asked for.
    static Problems& of(Context& context);

    void addCheck(Check check);
    void addSource(Source source);
    void addFixer(Fixer fixer) { m_fixers.push_back(std::move(fixer)); }
    /// For when a check or a source would now answer differently, though the level is the same.
    void recheck();

    const std::vector<Problem>& list() const { return m_problems; }
    std::optional<Fix> fixFor(const Problem& problem) const;
    /// False from the opening of a level until its first check has ended.
    bool isKnown() const { return m_isKnown; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    explicit Problems(Context& context);

    void cancel();
    void check();
    void present(std::vector<Problem> problems);

    Document& m_document;
    std::vector<Check> m_checks;
    std::vector<Source> m_sources;
    std::vector<Fixer> m_fixers;
    std::vector<Problem> m_problems;
    bool m_isKnown = false;
    QIcon m_errorIcon;
    QIcon m_warningIcon;
    QTimer m_delay;
    BackgroundJob m_job;
};

void addProblemsPanel(Context& context);

} // namespace kerf
