#pragma once

#include <kerf/runtime/detail/limits.h>

#include <QDoubleSpinBox>

namespace kerf {

/// A compact field for a number. It takes a decimal point or comma, shows no trailing zeros, and changes its value
/// when the text is entered, not at each key.
class NumberField : public QDoubleSpinBox {
public:
    NumberField(const QString& accessibleName, Range range, QWidget* parent = nullptr);

    /// Shows a value without announcing it.
    void showValue(double value);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    QString textFromValue(double value) const override;
    QValidator::State validate(QString& text, int& position) const override;

protected:
    void wheelEvent(QWheelEvent* event) override;
};

} // namespace kerf
