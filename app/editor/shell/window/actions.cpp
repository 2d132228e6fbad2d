#include "window/actions.h"

#include "theme/icons.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QMainWindow>
#include <QMenuBar>
#include <QOperatingSystemVersion>
#include <QRegularExpression>
#include <QSettings>
#include <QToolBar>

namespace kerf {
namespace {

struct MenuNames {
    Q_DECLARE_TR_FUNCTIONS(kerf::MenuNames)

public:
    static std::map<Menu, QString> all()
    {
        return {{Menu::File, tr("&File")},   {Menu::Edit, tr("&Edit")}, {Menu::View, tr("&View")},
                {Menu::Tools, tr("&Tools")}, {Menu::Body, tr("&Body")}, {Menu::Play, tr("&Play")},
                {Menu::Help, tr("&Help")}};
    }
    static QString toolBar() { return tr("Main tool bar"); }
};

QString toolTipFor(const ActionSpec& spec)
{
    QString tip = "<nobr><b>" + plainText(spec.text).toHtmlEscaped() + "</b>";
    if (!spec.keys.isEmpty())
        tip += " &nbsp;" + spec.keys.first().toString(QKeySequence::NativeText).toHtmlEscaped();
    tip += "</nobr>";
    return spec.tip.isEmpty() ? tip : tip + "<br>" + spec.tip.toHtmlEscaped();
}

} // namespace

void GroupedActions::add(QAction* action, int group)
{
    const auto later = m_separators.upper_bound(group);
    QAction* before = later == m_separators.end() ? nullptr : later->second;
    if (!m_separators.contains(group)) {
        auto* separator = new QAction(m_container);
        separator->setSeparator(true);
        m_container->insertAction(before, separator);
        m_separators[group] = separator;
        for (const auto& [number, line] : m_separators)
            line->setVisible(number != m_separators.begin()->first);
    }
    m_container->insertAction(before, action);
}

Actions::Actions(QMainWindow& window, QSettings& settings)
    : m_window(window), m_settings(settings), m_toolBar(window.addToolBar(MenuNames::toolBar()))
{
    m_toolBar->setObjectName("mainToolBar");
    m_toolBar->setAccessibleName(MenuNames::toolBar());
    m_toolBar->setMovable(false);
    for (const auto& [menu, title] : MenuNames::all()) {
        m_menus[menu] = window.menuBar()->addMenu(title);
        m_menus[menu]->menuAction()->setVisible(false);
    }
}

QAction* Actions::add(const ActionSpec& spec, std::function<void()> run)
{
    auto* action = new QAction(&m_window);
    adopt(spec, action);
    QObject::connect(action, &QAction::triggered, action, std::move(run));
    return action;
}

QAction* Actions::addToggle(const ActionSpec& spec, bool byDefault, const std::function<void(bool)>& apply)
{
    auto* action = new QAction(&m_window);
    adopt(spec, action);
    const QString key = "toggles/" + spec.id;
    action->setCheckable(true);
    action->setChecked(m_settings.value(key, byDefault).toBool());
    action->setIconVisibleInMenu(false);
    apply(action->isChecked());
    QObject::connect(action, &QAction::toggled, action, [&settings = m_settings, key, apply](bool checked) {
        settings.setValue(key, checked);
        apply(checked);
    });
    return action;
}

void Actions::adopt(const ActionSpec& spec, QAction* action)
{
    Q_ASSERT_X(!m_window.findChild<QAction*>(spec.id), "Actions", qPrintable(spec.id + " is taken"));
    QList<QKeySequence> keys;
    for (const QKeySequence& key : spec.keys) {
        // Qt calls a key that is listed twice ambiguous, and ignores it.
        if (!key.isEmpty() && !keys.contains(key))
            keys.append(key);
    }
    action->setObjectName(spec.id);
    action->setText(spec.text);
    action->setIconText(plainText(spec.text));
    // Otherwise macOS moves commands to the application's menu by the first word of their text.
    action->setMenuRole(QAction::NoRole);
    action->setIcon(themedIcon(spec.icon));
    action->setShortcuts(keys);
    action->setStatusTip(spec.tip);
    action->setToolTip(toolTipFor(spec));
    m_window.addAction(action);

    QString where;
    if (spec.menu != Menu::None) {
        QMenu* menu = m_menus.at(spec.menu);
        where = plainText(menu->title());
        if (!spec.submenu.isEmpty()) {
            menu = submenu(spec.menu, spec.group, spec.submenu);
            where += " › " + plainText(spec.submenu);
        }
        place(action, menu, spec.group);
    }
    if (spec.onToolBar)
        m_groups.try_emplace(m_toolBar, m_toolBar).first->second.add(action, static_cast<int>(spec.menu));
    m_entries.push_back({spec, action, where});
}

QMenu* Actions::submenu(Menu menu, int group, const QString& title)
{
    QMenu*& found = m_submenus[{menu, title}];
    if (!found) {
        found = new QMenu(title, m_menus.at(menu));
        place(found->menuAction(), m_menus.at(menu), group);
    }
    return found;
}

void Actions::place(QAction* action, QMenu* menu, int group)
{
    m_groups.try_emplace(menu, menu).first->second.add(action, group);
    menu->menuAction()->setVisible(true);
}

bool isMacOs()
{
    return QOperatingSystemVersion::currentType() == QOperatingSystemVersion::MacOS;
}

QList<QKeySequence> deleteKeys()
{
    return isMacOs() ? QList<QKeySequence>{Qt::Key_Backspace, Qt::Key_Delete} : QList<QKeySequence>{Qt::Key_Delete};
}

bool isDeleteKey(const QKeyEvent& event)
{
    return deleteKeys().contains(QKeySequence(event.key()));
}

bool isEnterKey(const QKeyEvent& event)
{
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

QString plainText(const QString& menuText)
{
    static const QRegularExpression decoration(R"(\(&[^&]\)|&(?!&)|(\.\.\.|…)$)");
    return QString(menuText).remove(decoration);
}

} // namespace kerf
