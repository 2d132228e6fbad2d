#include "window/number_field.h"

#include <QLineEdit>
#include <QTimer>
#include <QToolTip>
#include <QWheelEvent>

#include <algorithm>
#include <cmath>
#include <utility>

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
    lineEdit()->installEventFilter(this);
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
    // Qt would drop the keys that lead out of the range, and so enter another number than was typed.
    if (const QString number = withoutAffixes(text); number == "-" || isOutOfRange(number))
        return QValidator::Intermediate;
    return QDoubleSpinBox::validate(text, position);
}

void NumberField::fixup(QString& text) const
{
    const QString number = withoutAffixes(text);
    if (!isOutOfRange(number))
        return;
    text = prefix() + textFromValue(std::clamp(number.toDouble(), minimum(), maximum())) + suffix();
    // Later, because a change of focus that is under way would close the tip.
    QTimer::singleShot(0, this, [this] {
        QToolTip::showText(mapToGlobal(rect().bottomLeft()),
                           tr("This field takes %1 to %2.").arg(textFromValue(minimum()), textFromValue(maximum())));
    });
}

QString NumberField::withoutAffixes(QString text) const
{
    if (text.startsWith(prefix()))
        text.remove(0, prefix().size());
    if (text.endsWith(suffix()))
        text.chop(suffix().size());
    return text.trimmed();
}

bool NumberField::isOutOfRange(const QString& number) const
{
    bool isNumber = false;
    const double typed = number.toDouble(&isNumber);
    return isNumber && std::isfinite(typed) && (typed < minimum() || typed > maximum());
}

bool NumberField::eventFilter(QObject* watched, QEvent* event)
{
    // The click that enters the field selects its number, unless it was a drag over a part of it.
    if (event->type() == QEvent::MouseButtonRelease && std::exchange(m_isFirstClick, false) &&
        !lineEdit()->hasSelectedText())
        selectAll();
    return QDoubleSpinBox::eventFilter(watched, event);
}

void NumberField::focusInEvent(QFocusEvent* event)
{
    m_isFirstClick = event->reason() == Qt::MouseFocusReason;
    QDoubleSpinBox::focusInEvent(event);
}

void NumberField::keyPressEvent(QKeyEvent* event)
{
    // A click can leave the cursor behind the unit, where no key would be taken.
    QLineEdit& line = *lineEdit();
    if (!line.hasSelectedText() && line.text().endsWith(suffix()))
        line.setCursorPosition(std::min(line.cursorPosition(), static_cast<int>(line.text().size() - suffix().size())));
    QDoubleSpinBox::keyPressEvent(event);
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
