#include "controls/form_grid.h"

#include <QLabel>

namespace kerf {

FormGrid::FormGrid(QWidget* parent) : QGridLayout(parent)
{
    setContentsMargins({});
    setColumnStretch(1, 1);
    setAlignment(Qt::AlignTop);
}

void FormGrid::addRow(const QString& label, QWidget* field)
{
    auto* text = new QLabel(label);
    text->setBuddy(field);
    addRow(text, field);
}

void FormGrid::addRow(QWidget* label, QWidget* field)
{
    addWidget(label, m_rows, 0);
    addWidget(field, m_rows++, 1);
}

void FormGrid::addRow(QWidget* label, QLayout* fields)
{
    addWidget(label, m_rows, 0);
    addLayout(fields, m_rows++, 1);
}

void FormGrid::addRow(QWidget* widget)
{
    addWidget(widget, m_rows++, 0, 1, 2);
}

void FormGrid::addGap(int pixels)
{
    setRowMinimumHeight(m_rows++, pixels);
}

QWidget* FormGrid::labelForField(QWidget* field) const
{
    for (int row = 0; row < m_rows; ++row) {
        if (const QLayoutItem* item = itemAtPosition(row, 1); item && item->widget() == field)
            return itemAtPosition(row, 0) == item ? nullptr : itemAtPosition(row, 0)->widget();
    }
    return nullptr;
}

void FormGrid::setRowVisible(QWidget* field, bool visible)
{
    field->setVisible(visible);
    if (QWidget* label = labelForField(field))
        label->setVisible(visible);
}

} // namespace kerf
