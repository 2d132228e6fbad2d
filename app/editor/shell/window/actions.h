#pragma once

#include <QAction>

#include <functional>
#include <map>
#include <vector>

class QKeyEvent;
class QMainWindow;
class QMenu;
class QSettings;
class QToolBar;

namespace kerf {

enum class Menu { None, File, Edit, View, Tools, Body, Play, Help };

struct ActionSpec {
    QString id; ///< Stable, such as "file.save". It names the action in the settings and in tests.
    QString text;
    Menu menu = Menu::None;
    int group = 50;  ///< Groups are in rising order, with a line between them.
    QString submenu; ///< Its title. The first action that names it places it.
    QString icon;    ///< A name in resources/icons.
    QList<QKeySequence> keys;
    QString tip; ///< One sentence, for the tooltip, the status bar and command search.
    bool onToolBar = false;
};

/// Keeps the actions of a menu or a tool bar in numbered groups, whatever the order in which they are added.
class GroupedActions {
public:
    explicit GroupedActions(QWidget* container) : m_container(container) {}
    void add(QAction* action, int group);

private:
    QWidget* m_container;
    std::map<int, QAction*> m_separators;
};

/// Every command of a window. Menus, the tool bar, command search and the shortcut list are made from this.
class Actions {
public:
    struct Entry {
        ActionSpec spec;
        QAction* action = nullptr;
        QString place; ///< The menu's title, and the submenu's.
    };

    Actions(QMainWindow& window, QSettings& settings);

    QAction* add(const ActionSpec& spec, std::function<void()> run);
    /// A check mark that is remembered between sessions. `apply` is called at once, and at each change.
    QAction* addToggle(const ActionSpec& spec, bool byDefault, const std::function<void(bool)>& apply);
    /// For an action that is made elsewhere.
    void adopt(const ActionSpec& spec, QAction* action);
    /// Finds or makes it. For a list that changes, such as the recent files.
    QMenu* submenu(Menu menu, int group, const QString& title);

    QMenu& menu(Menu which) const { return *m_menus.at(which); }
    QToolBar& toolBar() const { return *m_toolBar; }
    const std::vector<Entry>& entries() const { return m_entries; }

private:
    void place(QAction* action, QMenu* menu, int group);

    QMainWindow& m_window;
    QSettings& m_settings;
    QToolBar* m_toolBar;
    std::map<Menu, QMenu*> m_menus;
    std::map<std::pair<Menu, QString>, QMenu*> m_submenus;
    std::map<QWidget*, GroupedActions> m_groups;
    std::vector<Entry> m_entries;
};

/// For what must differ there. In a QKeySequence, Ctrl already stands for Command.
bool isMacOs();

/// Delete, and on macOS also Backspace, which is the key that says "delete" there.
QList<QKeySequence> deleteKeys();
bool isDeleteKey(const QKeyEvent& event);
bool isEnterKey(const QKeyEvent& event);

/// A menu text without its mnemonic and its trailing dots.
QString plainText(const QString& menuText);

} // namespace kerf
