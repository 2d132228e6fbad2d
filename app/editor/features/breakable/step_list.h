#pragma once

#include <QWidget>

class QListWidget;
class QListWidgetItem;
class QToolButton;

namespace kerf {

class PatternFields;
class PieceSelection;
struct Context;
struct PatternSettings;

/// The steps of the selected breakable body, with the settings of the current one beneath.
class StepList : public QWidget {
    Q_OBJECT

public:
    StepList(Context& context, PieceSelection& selection);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* createButtons();
    void refresh();
    void choose(int row);
    void showHandles();
    void switchStep(const QListWidgetItem* item);
    void moveStep(int from, int to);
    void deleteStep();
    void setPattern(const PatternSettings& settings);

    Context& m_context;
    PieceSelection& m_selection;
    QListWidget* m_list;
    QToolButton* m_earlier = nullptr;
    QToolButton* m_later = nullptr;
    QToolButton* m_delete = nullptr;
    QWidget* m_form;
    PatternFields* m_fields;
};

} // namespace kerf
