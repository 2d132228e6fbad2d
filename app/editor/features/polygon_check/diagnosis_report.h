#pragma once

#include "diagnosis_view.h"

#include <kerf/base/error.h>

#include <QListWidget>

namespace kerf {

/// The findings, the engines' verdicts and the pitfalls of the cut, one to a row.
class DiagnosisReport : public QListWidget {
    Q_OBJECT

public:
    explicit DiagnosisReport(const Theme& theme);

    void display(const Diagnosis& diagnosis);
    /// What the current row is about; without one, all the findings.
    DiagnosisView::Focus focus() const;
    QString text() const;

private:
    enum class Mark { Fine, Unknown, Warning, Error };

    void addHeading(const QString& text);
    void addLine(Mark mark, const QString& text, DiagnosisView::Focus focus = {});
    void addPitfalls(const Diagnosis& diagnosis);

    const Theme& m_theme;
    std::vector<DiagnosisView::Focus> m_focuses;
    DiagnosisView::Focus m_overall;
};

} // namespace kerf
