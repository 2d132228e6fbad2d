#pragma once

#include <QWidget>

class QComboBox;
class QLabel;
class QLayout;
class QSlider;

namespace kerf {

class Inspection;
struct Context;

struct StageButtons {
    QList<QAction*> header;
    QList<QAction*> stepping;
};

/// The choice of shape, the controls for stepping, the stage's sentence and the slots.
class StagePane : public QWidget {
    Q_OBJECT

public:
    StagePane(Context& context, Inspection& inspection, const StageButtons& buttons, const QList<QAction*>& menu);

    void refresh();

private:
    QLayout* createHeader(const QList<QAction*>& buttons, const QList<QAction*>& menu);
    QLayout* createTransport(const QList<QAction*>& buttons);
    void showStage();

    Context& m_context;
    Inspection& m_inspection;
    QStringList m_names;
    QComboBox* m_choice;
    QSlider* m_slider;
    QLabel* m_counter;
    QLabel* m_title;
    QLabel* m_sentence;
    QWidget* m_slots;
};

} // namespace kerf
