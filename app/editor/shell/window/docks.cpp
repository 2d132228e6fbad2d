#include "window/docks.h"

#include "controls/panel_title.h"
#include "window/actions.h"

#include <QCoreApplication>
#include <QDockWidget>
#include <QKeyEvent>
#include <QMainWindow>

namespace kerf {
namespace {

constexpr int sideWidth = 320;
constexpr int bottomHeight = 200;

Qt::DockWidgetArea areaOf(DockPlace place)
{
    if (place == DockPlace::Left)
        return Qt::LeftDockWidgetArea;
    return place == DockPlace::Bottom ? Qt::BottomDockWidgetArea : Qt::RightDockWidgetArea;
}

// In a list or on a slider, the keys that would restack the selection move about instead.
class PanelDock : public QDockWidget {
public:
    using QDockWidget::QDockWidget;

protected:
    bool event(QEvent* event) override
    {
        const QList<int> moves{Qt::Key_Home, Qt::Key_End, Qt::Key_PageUp, Qt::Key_PageDown};
        if (event->type() != QEvent::ShortcutOverride || !moves.contains(static_cast<QKeyEvent*>(event)->key()))
            return QDockWidget::event(event);
        event->accept();
        return true;
    }
};

} // namespace

Docks::~Docks()
{
    // Before the document goes, which the panels refer to.
    for (const auto& [spec, dock] : m_docks)
        delete dock;
}

QDockWidget* Docks::add(const DockSpec& spec, QWidget* panel)
{
    auto* dock = new PanelDock(spec.title, &m_window);
    dock->setObjectName(spec.id);
    dock->setWidget(panel);
    dock->setTitleBarWidget(new PanelTitle(*dock));
    // Queued, since the window is in the middle of its layout.
    const auto fit = [this] { fitTitles(); };
    QObject::connect(dock, &QDockWidget::visibilityChanged, dock, fit, Qt::QueuedConnection);
    QObject::connect(dock, &QDockWidget::dockLocationChanged, dock, fit, Qt::QueuedConnection);
    QObject::connect(dock, &QDockWidget::topLevelChanged, dock, fit, Qt::QueuedConnection);
    if (panel->accessibleName().isEmpty())
        panel->setAccessibleName(spec.title);
    m_window.addDockWidget(areaOf(spec.place), dock);
    m_actions.adopt({.id = "panel." + spec.id,
                     .text = spec.title,
                     .menu = Menu::View,
                     .group = 70,
                     .submenu = QCoreApplication::translate("kerf::Docks", "&Panels"),
                     .icon = spec.icon,
                     .keys = spec.keys},
                    dock->toggleViewAction());
    dock->toggleViewAction()->setIconVisibleInMenu(false);
    QObject::connect(dock->toggleViewAction(), &QAction::triggered, dock, &QWidget::raise);
    // Tabs are in the order of this list.
    m_docks.emplace(spec.isFirstTab ? m_docks.begin() : m_docks.end(), spec, dock);
    return dock;
}

void Docks::fitTitles() const
{
    for (const auto& [spec, dock] : m_docks) {
        const bool isTabbed = std::ranges::any_of(m_window.tabifiedDockWidgets(dock), [](const QDockWidget* other) {
            return !other->isHidden() && !other->isFloating();
        });
        static_cast<PanelTitle*>(dock->titleBarWidget())->setTabbed(isTabbed && !dock->isFloating());
    }
}

void Docks::show(const QString& id)
{
    for (const auto& [spec, dock] : m_docks) {
        if (spec.id == id) {
            dock->show();
            dock->raise();
        }
    }
}

void Docks::resetLayout()
{
    for (const auto& [spec, dock] : m_docks) {
        dock->setFloating(false);
        m_window.removeDockWidget(dock);
    }
    QList<QDockWidget*> rightColumn;
    for (const DockPlace place : {DockPlace::RightTop, DockPlace::RightBottom, DockPlace::Left, DockPlace::Bottom}) {
        QDockWidget* first = nullptr;
        QDockWidget* front = nullptr;
        for (const auto& [spec, dock] : m_docks) {
            if (spec.place != place)
                continue;
            m_window.addDockWidget(areaOf(place), dock);
            if (first)
                m_window.tabifyDockWidget(first, dock);
            else
                first = dock;
            dock->setVisible(spec.shown);
            if (spec.shown && !front)
                front = dock;
        }
        if (!front)
            continue;
        front->raise();
        if (areaOf(place) == Qt::RightDockWidgetArea)
            rightColumn << front;
        if (place == DockPlace::Bottom)
            m_window.resizeDocks({front}, {bottomHeight}, Qt::Vertical);
        else
            m_window.resizeDocks({front}, {sideWidth}, Qt::Horizontal);
    }
    if (rightColumn.size() == 2)
        m_window.resizeDocks(rightColumn, {m_window.height() * 3 / 10, m_window.height() / 2}, Qt::Vertical);
}

} // namespace kerf
