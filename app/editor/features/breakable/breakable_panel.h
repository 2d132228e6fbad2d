#pragma once

#include <QScrollArea>

#include <optional>

class QComboBox;
class QLabel;
class QSlider;

namespace kerf {

class FormGrid;
class BreakFields;
class NumberField;
class PieceSelection;
class TrialFields;
struct Context;

/// The Breakable dock: the selected bodies' ways of breaking, and for one of them its steps and the ways to look inside
/// it.
class BreakablePanel : public QScrollArea {
    Q_OBJECT

public:
    BreakablePanel(Context& context, PieceSelection& selection, QAction* showBonds);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* createInvitation();
    QWidget* createToughness();
    void refresh();
    void shatterSelectionWhereHit();
    void setToughness(std::optional<double> toughness);

    Context& m_context;
    PieceSelection& m_selection;
    QWidget* m_details;
    QWidget* m_invitation;
    QLabel* m_summary;
    QLabel* m_advice;
    QComboBox* m_preset;
    NumberField* m_toughness;
    QSlider* m_explode;
    FormGrid* m_form = nullptr;
    QWidget* m_look = nullptr;
    QWidget* m_steps = nullptr;
    TrialFields* m_trials = nullptr;
    BreakFields* m_breakFields = nullptr;
};

} // namespace kerf
