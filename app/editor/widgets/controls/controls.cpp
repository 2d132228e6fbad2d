#include "controls/controls.h"

#include "theme/icons.h"

#include <QAction>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QRegularExpression>

#include <limits>
#include <utility>

namespace kerf {

EntryBox::EntryBox(const QString& id, const QString& name)
{
    setObjectName(id);
    setAccessibleName(name);
    setMaxLength(std::numeric_limits<int>::max());
    connect(this, &QLineEdit::editingFinished, this, &EntryBox::enter);
}

void EntryBox::present(const std::optional<QString>& text, const QString& placeholder)
{
    setPlaceholderText(text ? placeholder : EntryBox::tr("Mixed"));
    const QString before = std::exchange(m_shown, text.value_or(QString()));
    if (m_shown != before || !isModified() || !hasFocus())
        revert();
}

void EntryBox::setAffixes(const QString& prefix, const QString& suffix)
{
    m_prefix = prefix;
    m_suffix = suffix;
    const auto roomFor = [this](const QString& text) {
        return text.isEmpty() ? 0 : fontMetrics().horizontalAdvance(text) + 5;
    };
    setTextMargins(roomFor(prefix), 0, roomFor(suffix), 0);
}

void EntryBox::revert()
{
    if (text() != m_shown) {
        setText(m_shown);
        setCursorPosition(0);
    }
    setModified(false);
}

void EntryBox::enter()
{
    if (!isModified())
        return;
    setModified(false);
    if (!text().isEmpty() || !m_shown.isEmpty())
        entered(text());
    // Typing is now a step of the document, so Undo should go there.
    setText(m_shown);
    if (hasFocus())
        selectAll();
    else
        setCursorPosition(0);
}

void EntryBox::focusInEvent(QFocusEvent* event)
{
    m_isFirstClick = event->reason() == Qt::MouseFocusReason;
    QLineEdit::focusInEvent(event);
}

void EntryBox::mouseReleaseEvent(QMouseEvent* event)
{
    QLineEdit::mouseReleaseEvent(event);
    // A drag has selected the part that was meant.
    if (std::exchange(m_isFirstClick, false) && stepped && !hasSelectedText())
        selectAll();
}

void EntryBox::keyPressEvent(QKeyEvent* event)
{
    const bool isArrow = event->key() == Qt::Key_Up || event->key() == Qt::Key_Down;
    if (isArrow && stepped) {
        enter();
        stepped((event->key() == Qt::Key_Up ? 1 : -1) * (event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1));
        selectAll();
    } else if (event->key() == Qt::Key_Escape && isModified()) {
        revert();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

bool EntryBox::event(QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride)
        return QLineEdit::event(event);
    const auto* key = static_cast<QKeyEvent*>(event);
    if (!isModified() && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))) {
        event->ignore();
        return false;
    }
    const bool isHandled = QLineEdit::event(event);
    // Saving or playing should take in what was just typed.
    const bool isLetter = key->key() >= Qt::Key_A && key->key() <= Qt::Key_Z;
    const bool isFunctionKey = key->key() >= Qt::Key_F1 && key->key() <= Qt::Key_F12;
    if (!event->isAccepted() && (isFunctionKey || (isLetter && key->modifiers().testFlag(Qt::ControlModifier))))
        enter();
    return isHandled;
}

void EntryBox::paintEvent(QPaintEvent* event)
{
    QLineEdit::paintEvent(event);
    QPainter painter(this);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    const QRect inside = rect().adjusted(5, 0, -5, 0);
    painter.drawText(inside, Qt::AlignLeft | Qt::AlignVCenter, m_prefix);
    painter.drawText(inside, Qt::AlignRight | Qt::AlignVCenter, m_suffix);
}

void dropTyping(const QWidget& widget)
{
    auto* box = dynamic_cast<EntryBox*>(widget.window()->focusWidget());
    if (box && (box == &widget || widget.isAncestorOf(box)))
        box->revert();
}

ChoiceBox::ChoiceBox(const QString& id, const QString& name)
{
    setObjectName(id);
    setAccessibleName(name);
    setPlaceholderText(EntryBox::tr("Mixed"));
    setFocusPolicy(Qt::StrongFocus);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(4);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void ChoiceBox::beginUse()
{
    if (!std::exchange(m_isInUse, true) && aboutToUse)
        aboutToUse();
}

void ChoiceBox::showPopup()
{
    beginUse();
    QComboBox::showPopup();
}

void ChoiceBox::focusInEvent(QFocusEvent* event)
{
    beginUse();
    QComboBox::focusInEvent(event);
}

void ChoiceBox::focusOutEvent(QFocusEvent* event)
{
    m_isInUse = m_isInUse && event->reason() == Qt::PopupFocusReason;
    QComboBox::focusOutEvent(event);
}

void ChoiceBox::wheelEvent(QWheelEvent* event)
{
    event->ignore();
}

QLabel* plainLabel(const QString& id, QPalette::ColorRole role)
{
    auto* label = new QLabel;
    label->setObjectName(id);
    label->setTextFormat(Qt::PlainText);
    label->setForegroundRole(role);
    return label;
}

QLabel* wrappingLabel(const QString& id, QPalette::ColorRole role)
{
    QLabel* label = plainLabel(id, role);
    label->setWordWrap(true);
    QSizePolicy policy = label->sizePolicy();
    policy.setHorizontalPolicy(QSizePolicy::Ignored);
    label->setSizePolicy(policy);
    return label;
}

QFont boldFont(QFont font)
{
    font.setBold(true);
    return font;
}

QToolButton* iconButton(const QString& id, const QString& icon, const QString& name)
{
    auto* button = new QToolButton;
    button->setObjectName(id);
    button->setAccessibleName(name);
    button->setToolTip(plainTip(name));
    button->setIcon(themedIcon(icon));
    button->setAutoRaise(true);
    return button;
}

QToolButton* iconButton(QAction* action, QSize iconSize)
{
    auto* button = new QToolButton;
    button->setObjectName(action->objectName() + ".button");
    button->setDefaultAction(action);
    button->setAccessibleName(action->iconText());
    button->setAutoRaise(true);
    button->setIconSize(iconSize);
    return button;
}

QList<QWidget*> iconButtons(const QList<QAction*>& actions, QSize iconSize)
{
    QList<QWidget*> buttons;
    for (QAction* action : actions)
        buttons.append(iconButton(action, iconSize));
    return buttons;
}

QWidget* sideBySide(const QList<QWidget*>& controls)
{
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    for (QWidget* control : controls)
        layout->addWidget(control, qobject_cast<QToolButton*>(control) ? 0 : 1);
    return row;
}

QIcon swatch(const QColor& color)
{
    QPixmap square(48, 48);
    square.fill(Qt::transparent);
    QPainter painter(&square);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(128, 128, 128, 170), 3));
    painter.setBrush(color.isValid() ? QBrush(color) : QBrush());
    painter.drawRoundedRect(5, 5, 38, 38, 8, 8);
    painter.end();
    QIcon icon(square);
    icon.addPixmap(square, QIcon::Selected);
    return icon;
}

QString plainTip(const QString& text)
{
    return text.contains('<') || text.contains('&') ? "<qt>" + text.toHtmlEscaped() + "</qt>" : text;
}

QString asSentence(QString text)
{
    static const QRegularExpression path(R"(^[\p{L}\d_ -]*(\.\p{L}|[/\\\[]))");
    if (!text.isEmpty() && !text.contains(path))
        text[0] = text[0].toUpper();
    return text;
}

} // namespace kerf
