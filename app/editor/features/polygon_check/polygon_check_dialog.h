#pragma once

#include "document/background_job.h"

#include <kerf/cutting/diagnosis.h>

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace kerf {

class DiagnosisReport;
class DiagnosisView;
class NumberField;
struct Context;

/// Takes vertices pasted from a game, and says what is wrong with them.
class PolygonCheckDialog : public QDialog {
    Q_OBJECT

public:
    explicit PolygonCheckDialog(Context& context);

private:
    QLayout* createInputs();
    QLayout* createButtons();
    void check();
    void display(Diagnosis diagnosis, const QString& failure = {});
    void redraw();
    void addToLevel();

    Context& m_context;
    QPlainTextEdit* m_vertices;
    QLineEdit* m_line;
    NumberField* m_scale;
    QCheckBox* m_yDown;
    QLabel* m_status;
    QLabel* m_repairNote;
    DiagnosisView* m_view;
    DiagnosisReport* m_report;
    QPushButton* m_copy;
    QPushButton* m_add;
    Diagnosis m_diagnosis;
    BackgroundJob m_checking;
};

} // namespace kerf
