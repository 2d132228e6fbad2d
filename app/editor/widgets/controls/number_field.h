#pragma once

#include <kerf/base/limits.h>

#include <QCoreApplication>
#include <QDoubleSpinBox>

namespace kerf {

/// A compact field for a number. It takes a decimal point or comma, shows no trailing zeros, and changes its value
/// when the text is entered, not at each key. A number outside its range is moved to the nearest end, other text
/// leaves the value as it was, and a tip says so. What is typed on entering the field replaces its number.
class NumberField : public QDoubleSpinBox {
    Q_DECLARE_TR_FUNCTIONS(kerf::NumberField)

public:
    /// `id` is the object name.
    NumberField(const QString& id, const QString& accessibleName, Range range, const QString& suffix = {});

    /// For a whole number. It has arrows, and its value follows each key.
    static NumberField* forCount(const QString& id, const QString& accessibleName, Range range, int value);

    /// Shows a value without announcing it.
    void showValue(double value);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    QString textFromValue(double value) const override;
    QValidator::State validate(QString& text, int& position) const override;
    void fixup(QString& text) const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    QString withoutAffixes(QString text) const;
    void showTip(const QString& text) const;

    bool m_isFirstClick = false;
    bool m_isInterrupted = false; ///< A menu or another window has the focus for a while.
};

} // namespace kerf
