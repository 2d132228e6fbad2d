#include "problems.h"

#include "controls/controls.h"
#include "shell.h"
#include "theme/icons.h"

#include <kerf/formats/messages.h>
#include <kerf/level/check.h>

namespace kerf {
namespace {

constexpr int checkDelayMilliseconds = 300;

bool isSameProblem(const Problem& a, const Problem& b)
{
    return std::tie(a.severity, a.message, a.object, a.at) == std::tie(b.severity, b.message, b.object, b.at);
}

} // namespace

Problems& Problems::of(Context& context)
{
    auto* known = context.owner.findChild<Problems*>(QString(), Qt::FindDirectChildrenOnly);
    return known ? *known : *new Problems(context);
}

Problems::Problems(Context& context)
    : QAbstractListModel(&context.owner), m_document(context.document), m_errorIcon(themedIcon("problem-error")),
      m_warningIcon(themedIcon("problem-warning"))
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(checkDelayMilliseconds);
    connect(&m_delay, &QTimer::timeout, this, &Problems::check);
    connect(&m_document, &Document::changed, this, &Problems::cancel);
    connect(&m_document, &Document::settled, this, &Problems::recheck);
    connect(&m_document, &Document::linksChanged, this, &Problems::recheck);
    connect(&m_document, &Document::replaced, this, [this] {
        beginResetModel();
        m_problems.clear();
        m_isKnown = false;
        endResetModel();
        recheck();
    });
    connect(&m_job, &BackgroundJob::failed, this, [this](const QString& reason) {
        present({{Severity::Error, Message::verbatim(reason.toStdString())}});
    });
    recheck();
}

void Problems::addCheck(Check check)
{
    m_checks.push_back(std::move(check));
    recheck();
}

void Problems::addSource(Source source)
{
    m_sources.push_back(std::move(source));
    recheck();
}

void Problems::cancel()
{
    m_delay.stop();
    m_job.cancel();
}

void Problems::recheck()
{
    cancel();
    m_delay.start();
}

void Problems::check()
{
    const auto find = [level = m_document.committedLevel(), folder = m_document.folder(), checks = m_checks,
                       &fixtures = m_document.fixtures()](const Progress& progress) {
        std::vector<Problem> problems = checkLevel(level, fixtures, progress).problems;
        for (const Check& further : checks)
            std::ranges::move(further(level, folder), std::back_inserter(problems));
        return problems;
    };
    m_job.start(find, [this](std::vector<Problem> problems) {
        for (const Source& source : m_sources)
            std::ranges::move(source(m_document.committedLevel()), std::back_inserter(problems));
        present(std::move(problems));
    });
}

void Problems::present(std::vector<Problem> problems)
{
    std::stable_partition(problems.begin(), problems.end(),
                          [](const Problem& problem) { return problem.severity == Severity::Error; });
    if (m_isKnown && std::ranges::equal(problems, m_problems, isSameProblem))
        return;
    beginResetModel();
    m_isKnown = true;
    m_problems = std::move(problems);
    endResetModel();
}

std::optional<Fix> Problems::fixFor(const Problem& problem) const
{
    for (const Fixer& fixer : m_fixers) {
        if (std::optional<Fix> fix = fixer(problem))
            return fix;
    }
    return {};
}

int Problems::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_problems.size());
}

QVariant Problems::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Problem& problem = m_problems[index.row()];
    const bool isError = problem.severity == Severity::Error;
    if (role == Qt::DisplayRole)
        return asSentence(translated(problem.message));
    if (role == Qt::AccessibleDescriptionRole)
        return isError ? tr("Error") : tr("Warning");
    return role == Qt::DecorationRole ? (isError ? m_errorIcon : m_warningIcon) : QVariant();
}

} // namespace kerf
