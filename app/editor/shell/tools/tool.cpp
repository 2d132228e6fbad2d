#include "tools/tool.h"

#include "canvas/canvas.h"
#include "tools/tools.h"
#include "window/context.h"

#include <QAction>
#include <QCheckBox>
#include <QHBoxLayout>

namespace kerf {

bool Tool::isActive() const
{
    return m_context.tools.active() == this;
}

void Tool::setHint(const QString& hint)
{
    if (std::exchange(m_hint, hint) != hint)
        emit presentationChanged();
}

void Tool::setCursor(const QCursor& cursor)
{
    if (std::exchange(m_cursor, cursor) != cursor)
        emit presentationChanged();
}

void Tool::updateOverlay()
{
    m_context.canvas.updateOverlays();
}

QWidget* optionsRow(const QList<QWidget*>& controls)
{
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    for (QWidget* control : controls) {
        if (control)
            layout->addWidget(control);
        else
            layout->addSpacing(14);
    }
    layout->addStretch(1);
    return row;
}

QWidget* checkBoxFor(QAction* action)
{
    auto* box = new QCheckBox(action->iconText());
    box->setObjectName(action->objectName());
    box->setToolTip(action->toolTip());
    box->setChecked(action->isChecked());
    box->setFocusPolicy(Qt::TabFocus);
    QObject::connect(box, &QCheckBox::toggled, action, &QAction::setChecked);
    QObject::connect(action, &QAction::toggled, box, &QCheckBox::setChecked);
    return box;
}

} // namespace kerf
