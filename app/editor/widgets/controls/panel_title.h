#pragma once

#include <QCoreApplication>
#include <QWidget>

class QDockWidget;
class QLabel;
class QToolButton;

namespace kerf {

/// A dock's title bar. Under a tab, which names the panel already, it is only a grip and the added buttons.
class PanelTitle : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(kerf::PanelTitle)

public:
    explicit PanelTitle(QDockWidget& dock);

    /// Also lists the action in the right-click menu.
    void addButton(QAction* action);
    void setTabbed(bool isTabbed);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_name;
    QToolButton* m_close = nullptr;
};

} // namespace kerf
