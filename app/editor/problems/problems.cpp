#include "problems/problems.h"

#include "document/document.h"
#include "theme/icons.h"
#include "window/context.h"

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
        present({});
        recheck();
    });
    connect(&m_job, &BackgroundJob::failed, this, [this](const QString& reason) {
        present({{Severity::Error, Message::verbatim(reason.toStdString())}});
    });
    recheck();
}

void Problems::addSource(Source source)
{
    m_sources.push_back(std::move(source));
    recheck();
}

void Problems::cancel()
{
    m_isCurrent = false;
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
    m_job.start([level = m_document.committedLevel(), &fixtures = m_document.fixtures()](
                    const Progress& progress) { return checkLevel(level, fixtures, progress).problems; },
                [this](std::vector<Problem> problems) {
                    for (const Source& source : m_sources) {
                        for (Problem& problem : source(m_document.committedLevel()))
                            problems.push_back(std::move(problem));
                    }
                    present(std::move(problems));
                });
}

void Problems::present(std::vector<Problem> problems)
{
    m_isCurrent = true;
    std::stable_partition(problems.begin(), problems.end(),
                          [](const Problem& problem) { return problem.severity == Severity::Error; });
    if (std::ranges::equal(problems, m_problems, isSameProblem))
        return;
    beginResetModel();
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
        return translated(problem.message);
    if (role == Qt::AccessibleDescriptionRole)
        return isError ? tr("Error") : tr("Warning");
    return role == Qt::DecorationRole ? (isError ? m_errorIcon : m_warningIcon) : QVariant();
}

} // namespace kerf
