#pragma once

#include <QKeySequence>
#include <QList>
#include <QString>

#include <vector>

class QDockWidget;
class QMainWindow;
class QWidget;

namespace kerf {

class Actions;

/// Panels in the same place are tabs.
enum class DockPlace { RightTop, RightBottom, Left, Bottom };

struct DockSpec {
    QString id; ///< Stable, such as "outliner". The dock's action is "panel.outliner".
    QString title;
    DockPlace place = DockPlace::RightTop;
    bool shown = true; ///< In the default layout.
    QString icon;
    QList<QKeySequence> keys;
    bool isFirstTab = false;
};

class Docks {
public:
    Docks(QMainWindow& window, Actions& actions) : m_window(window), m_actions(actions) {}
    ~Docks();
    Q_DISABLE_COPY_MOVE(Docks)

    /// Takes the panel, and lists it in View > Panels.
    QDockWidget* add(const DockSpec& spec, QWidget* panel);
    /// Opens the dock and brings its tab to the front.
    void show(const QString& id);
    void resetLayout();

private:
    void fitTitles() const;

    QMainWindow& m_window;
    Actions& m_actions;
    std::vector<std::pair<DockSpec, QDockWidget*>> m_docks;
};

} // namespace kerf
