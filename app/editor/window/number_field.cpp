#include "window/number_field.h"

#include <QWheelEvent>

namespace kerf {

NumberField::NumberField(const QString& accessibleName, Range range, QWidget* parent) : QDoubleSpinBox(parent)
{
    QLocale plain = QLocale::c();
    plain.setNumberOptions(QLocale::OmitGroupSeparator | QLocale::RejectGroupSeparator);
    setLocale(plain);
    setAccessibleName(accessibleName);
    setToolTip(accessibleName);
    setDecimals(4);
    setRange(range.min, range.max);
    setSingleStep(0.1);
    setKeyboardTracking(false);
    setButtonSymbols(NoButtons);
    setFocusPolicy(Qt::StrongFocus);
}

void NumberField::showValue(double value)
{
    const QSignalBlocker blocker(this);
    setValue(value);
}

QSize NumberField::sizeHint() const
{
    return {fontMetrics().horizontalAdvance(prefix() + "-00.0000" + suffix()) + 14,
            QDoubleSpinBox::sizeHint().height()};
}

QSize NumberField::minimumSizeHint() const
{
    return {sizeHint().width() * 3 / 4, sizeHint().height()};
}

QString NumberField::textFromValue(double value) const
{
    return QString::number(value + 0.0, 'f', QLocale::FloatingPointShortest);
}

QValidator::State NumberField::validate(QString& text, int& position) const
{
    // An input method for Chinese gives full-width digits and stops.
    text = text.normalized(QString::NormalizationForm_KC).replace(',', '.').replace(QChar(0x3002), '.');
    return QDoubleSpinBox::validate(text, position);
}

void NumberField::wheelEvent(QWheelEvent* event)
{
    // Scrolling a panel must not edit the fields that pass under the pointer.
    if (hasFocus())
        QDoubleSpinBox::wheelEvent(event);
    else
        event->ignore();
}

} // namespace kerf
