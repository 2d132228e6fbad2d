#pragma once

#include <kerf/geometry/vec2.h>

#include <QWidget>

#include <array>

class QAction;
class QPushButton;

namespace kerf {

class NumberField;

/// The knife's row: the line's ends as numbers, its switches, and buttons for Enter and Escape.
class KnifeOptions : public QWidget {
    Q_OBJECT

public:
    explicit KnifeOptions(const QList<QAction*>& switches);

    void showLine(const Segment& ends, bool hasLine, bool cutsSomething);

signals:
    void endsTyped(const kerf::Segment& ends);
    /// Enter was pressed in a field.
    void typingEnded();
    void cutRequested();
    void cancelRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::array<double*, 4> coordinates();

    Segment m_ends;
    std::array<NumberField*, 4> m_fields{};
    QPushButton* m_cut;
    QPushButton* m_cancel;
};

} // namespace kerf
