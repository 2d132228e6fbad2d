#pragma once

#include "window/actions.h"

#include <QDialog>

class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace kerf {

/// A list of commands and their keys that narrows as the user types. Enter chooses one.
class CommandList : public QDialog {
    Q_OBJECT

public:
    CommandList(const QString& title, QWidget* parent);

    void addCommand(const Actions::Entry& entry);
    /// Something done on the canvas, which has no action.
    void addControl(const QString& text, const QString& place, const QString& input);

    /// Shows the list, and then triggers the command that was chosen.
    void run();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void narrow();
    void choose();
    QAction* currentAction() const;

    QLineEdit* m_filter;
    QTreeWidget* m_rows;
    std::map<const QTreeWidgetItem*, QAction*> m_actions;
};

} // namespace kerf
