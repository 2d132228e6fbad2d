#include "controls/number_field.h"

#include <QLineEdit>
#include <QTimer>
#include <QToolTip>
#include <QWheelEvent>

#include <algorithm>
#include <cmath>
#include <utility>

namespace kerf {
namespace {

bool isPassing(Qt::FocusReason reason)
{
    return reason == Qt::ActiveWindowFocusReason || reason == Qt::PopupFocusReason;
}

} // namespace

NumberField::NumberField(const QString& id, const QString& accessibleName, Range range, const QString& suffix)
{
    setObjectName(id);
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
    setSuffix(suffix);
    lineEdit()->installEventFilter(this);
}

NumberField* NumberField::forCount(const QString& id, const QString& accessibleName, Range range, int value)
{
    auto* field = new NumberField(id, accessibleName, range);
    field->setDecimals(0);
    field->setSingleStep(1);
    field->setValue(value);
    field->setKeyboardTracking(true);
    field->setButtonSymbols(UpDownArrows);
    return field;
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
    const QString words = text.startsWith(prefix()) ? prefix() : QString();
    text.remove(0, words.size());
    const QString unit = text.endsWith(suffix()) ? suffix() : QString();
    text = words +
           text.chopped(unit.size())
               .normalized(QString::NormalizationForm_KC)
               .replace(',', '.')
               .replace(QChar(0x3002), '.') +
           unit;
    // Qt would drop each key that does not fit, and so enter another number than was typed: 25 for 2.5, 13 for 1e3.
    QString checked = text;
    int checkedPosition = position;
    if (QDoubleSpinBox::validate(checked, checkedPosition) != QValidator::Acceptable)
        return QValidator::Intermediate;
    text = checked;
    position = checkedPosition;
    return QValidator::Acceptable;
}

void NumberField::fixup(QString& text) const
{
    const QString number = withoutAffixes(text);
    bool isNumber = false;
    const double typed = number.toDouble(&isNumber);
    if (!isNumber || !std::isfinite(typed)) {
        if (!number.isEmpty() && text != specialValueText())
            showTip(tr("This field takes a plain number."));
        return;
    }
    text = prefix() + QString::number(std::clamp(typed, minimum(), maximum()), 'f', decimals()) + suffix();
    if (typed < minimum() || typed > maximum())
        showTip(tr("This field takes %1 to %2.").arg(textFromValue(minimum()), textFromValue(maximum())));
}

void NumberField::showTip(const QString& text) const
{
    // Later, because a change of focus that is under way would close the tip.
    QTimer::singleShot(0, this, [this, text] { QToolTip::showText(mapToGlobal(rect().bottomLeft()), text); });
}

QString NumberField::withoutAffixes(QString text) const
{
    if (text.startsWith(prefix()))
        text.remove(0, prefix().size());
    // The unit may have been typed as well.
    const QString unit = suffix().normalized(QString::NormalizationForm_KC).trimmed();
    text = text.trimmed();
    while (!unit.isEmpty() && text.endsWith(unit))
        text = text.chopped(unit.size()).trimmed();
    return text;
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
    // Qt selects the number only after Tab, and not in the first field of a dialog.
    const bool resumes = std::exchange(m_isInterrupted, false) && isPassing(event->reason());
    if (!resumes && !m_isFirstClick)
        selectAll();
}

void NumberField::focusOutEvent(QFocusEvent* event)
{
    m_isInterrupted = isPassing(event->reason());
    QDoubleSpinBox::focusOutEvent(event);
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
