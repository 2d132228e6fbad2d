#include "line_list.h"

#include "controls/controls.h"

#include <QVBoxLayout>

namespace kerf {

LineList::LineList() : m_column(new QVBoxLayout(this))
{
    m_column->setContentsMargins({});
    m_column->setSpacing(3);
}

void LineList::refresh(const QString& outline, const std::function<void()>& fill)
{
    if (std::exchange(m_outline, outline) != outline) {
        dropTyping(*this);
        // Later, since one of their own controls may have made the edit.
        for (const Field& line : std::exchange(m_lines, {})) {
            line.widget->hide();
            line.widget->deleteLater();
            line.widget->setObjectName({});
            for (QWidget* control : line.widget->findChildren<QWidget*>())
                control->setObjectName({});
        }
        m_lastControl = previousInFocusChain();
        while (m_lastControl->focusPolicy() == Qt::NoFocus && m_lastControl != this)
            m_lastControl = m_lastControl->previousInFocusChain();
        fill();
    }
    for (const Field& line : m_lines) {
        if (line.refresh)
            line.refresh();
    }
}

void LineList::add(const Field& line)
{
    m_column->addWidget(line.widget);
    for (QWidget* control : line.widget->findChildren<QWidget*>()) {
        if (control->focusPolicy() != Qt::NoFocus && control->window() == m_lastControl->window())
            setTabOrder(std::exchange(m_lastControl, control), control);
    }
    line.widget->show();
    m_lines.push_back(line);
}

} // namespace kerf
