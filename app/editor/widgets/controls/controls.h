#pragma once

#include <QComboBox>
#include <QCoreApplication>
#include <QLineEdit>
#include <QToolButton>

#include <functional>
#include <optional>

class QLabel;

namespace kerf {

/// A line of text that reports an entry only if the user has changed it.
class EntryBox : public QLineEdit {
    Q_DECLARE_TR_FUNCTIONS(kerf::EntryBox)

public:
    EntryBox(const QString& id, const QString& name);

    std::function<void(const QString&)> entered;
    /// Set it for a number. It gets the steps of an arrow key, and the click that enters the box then selects all.
    std::function<void(int)> stepped;

    /// Nothing stands for mixed values. What the user is typing stays, unless the value has changed.
    void present(const std::optional<QString>& text, const QString& placeholder = {});
    /// Faint text before and after the entry.
    void setAffixes(const QString& prefix, const QString& suffix);
    /// Drops what was typed and not entered.
    void revert();

    QSize sizeHint() const override { return minimumSizeHint(); }

protected:
    bool event(QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void enter();

    QString m_shown;
    QString m_prefix;
    QString m_suffix;
    bool m_isFirstClick = false;
};

/// Drops what is being typed in this widget or one inside it. Call it before a refresh hides or disables the widget:
/// losing the focus would enter the text, and so start an edit in the middle of another.
void dropTyping(const QWidget& widget);

/// A list that never widens its panel, and does not change while the panel scrolls past the pointer.
class ChoiceBox : public QComboBox {
public:
    ChoiceBox(const QString& id, const QString& name);

    /// Called when the user turns to the box. A long list need not be filled before.
    std::function<void()> aboutToUse;
    bool isInUse() const { return m_isInUse; }

    void showPopup() override;

protected:
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void beginUse();

    bool m_isInUse = false;
};

/// Shows its text as it is, even if it looks like markup.
QLabel* plainLabel(const QString& id, QPalette::ColorRole role = QPalette::WindowText);
/// As `plainLabel`, on as many lines as it needs. It takes the width that its layout gives it.
QLabel* wrappingLabel(const QString& id, QPalette::ColorRole role = QPalette::WindowText);

QFont boldFont(QFont font);

/// A flat button that shows only an icon.
QToolButton* iconButton(const QString& id, const QString& icon, const QString& name);
/// The size suits the options bar. An invalid one leaves the style's own.
QToolButton* iconButton(QAction* action, QSize iconSize = {20, 20});
QList<QWidget*> iconButtons(const QList<QAction*>& actions, QSize iconSize = {20, 20});

/// The controls in a row, in which the fields share the room that the buttons leave.
QWidget* sideBySide(const QList<QWidget*>& controls);

/// A small square of the color, or an empty frame for an invalid one.
QIcon swatch(const QColor& color);

/// Shows the text in a tooltip as it is, even if it looks like markup.
QString plainTip(const QString& text);

/// With a capital first letter, unless it starts with a path. Messages are worded to follow a place and a colon.
QString asSentence(QString text);

} // namespace kerf
