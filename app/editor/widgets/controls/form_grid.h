#pragma once

#include <QGridLayout>

namespace kerf {

/// Labels beside their fields, for a form that hides rows. Qt 6.4's QFormLayout writes outside its memory when it has
/// both a hidden row and a label that wraps.
class FormGrid : public QGridLayout {
public:
    explicit FormGrid(QWidget* parent);

    /// The label's shortcut leads to the field.
    void addRow(const QString& label, QWidget* field);
    void addRow(QWidget* label, QWidget* field);
    void addRow(QWidget* label, QLayout* fields);
    /// Across both columns.
    void addRow(QWidget* widget);
    void addGap(int pixels);

    /// Null if the field has none.
    QWidget* labelForField(QWidget* field) const;
    void setRowVisible(QWidget* field, bool visible);

private:
    int m_rows = 0;
};

} // namespace kerf
