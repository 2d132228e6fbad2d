#include "controls/panel_title.h"

#include "theme/icons.h"

#include <QAction>
#include <QDockWidget>
#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace kerf {

PanelTitle::PanelTitle(QDockWidget& dock) : m_name(new QLabel(dock.windowTitle())), m_close(new QToolButton)
{
    setToolTip(tr("Drag to move the panel, or double-click to float it."));
    auto* close = new QAction(themedIcon("remove"), tr("Close Panel"), this);
    connect(close, &QAction::triggered, &dock, &QWidget::close);
    addAction(close);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    m_close->setDefaultAction(close);
    m_close->setAutoRaise(true);
    m_close->setIconSize({12, 12});
    m_close->setFocusPolicy(Qt::NoFocus);
    auto* row = new QHBoxLayout(this);
    row->addWidget(m_name, 1);
    row->addWidget(m_close);
    setTabbed(false);
}

void PanelTitle::setTabbed(bool isTabbed)
{
    m_name->setHidden(isTabbed);
    m_close->setHidden(isTabbed);
    layout()->setContentsMargins(isTabbed ? QMargins(0, 4, 0, 3) : QMargins(6, 1, 2, 1));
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
