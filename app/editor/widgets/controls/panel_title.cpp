#include "controls/panel_title.h"

#include "controls/controls.h"
#include "theme/icons.h"

#include <QAction>
#include <QDockWidget>
#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace kerf {
namespace {

QToolButton* smallButton(QAction* action)
{
    QToolButton* button = iconButton(action, {12, 12});
    button->setFixedSize(16, 16);
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

} // namespace

PanelTitle::PanelTitle(QDockWidget& dock) : m_name(new QLabel(dock.windowTitle()))
{
    setToolTip(tr("Drag to move the panel, or double-click to float it."));
    auto* close = new QAction(themedIcon("remove"), tr("Close Panel"), this);
    connect(close, &QAction::triggered, &dock, &QWidget::close);
    addAction(close);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    m_close = smallButton(close);
    auto* row = new QHBoxLayout(this);
    row->setSpacing(2);
    row->addWidget(m_name);
    row->addStretch();
    row->addWidget(m_close);
    setTabbed(false);
}

void PanelTitle::addButton(QAction* action)
{
    addAction(action);
    auto* row = static_cast<QHBoxLayout*>(layout());
    row->insertWidget(row->indexOf(m_close), smallButton(action));
}

void PanelTitle::setTabbed(bool isTabbed)
{
    m_name->setHidden(isTabbed);
    m_close->setHidden(isTabbed);
    layout()->setContentsMargins(isTabbed ? QMargins(0, 0, 2, 0) : QMargins(6, 2, 2, 2));
    update();
}

void PanelTitle::paintEvent(QPaintEvent*)
{
    if (!m_name->isHidden())
        return;
    constexpr int gripWidth = 32;
    QPainter(this).fillRect((width() - gripWidth) / 2, height() / 2, gripWidth, 2, palette().mid());
}

} // namespace kerf
