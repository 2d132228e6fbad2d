#include "window/notices.h"

#include "theme/theme.h"

#include <kerf/base/error.h>
#include <kerf/base/progress.h>
#include <kerf/formats/messages.h>

#include <QAccessible>
#include <QLabel>
#include <QMainWindow>
#include <QMessageBox>
#include <QPainter>
#include <QPushButton>
#include <QStatusBar>

namespace kerf {
namespace {

constexpr int detailsInView = 6;

class ElidingLabel : public QLabel {
protected:
    void paintEvent(QPaintEvent*) override
    {
        const QRect room = contentsRect();
        QPainter(this).drawText(room, Qt::AlignVCenter, fontMetrics().elidedText(text(), Qt::ElideRight, room.width()));
    }
};

void fill(QMessageBox& box, const QString& headline, const QString& explanation)
{
    // The informative text cannot be made plain, so both go into the main text.
    box.setTextFormat(Qt::PlainText);
    box.setText(explanation.isEmpty() ? headline : headline + "\n\n" + explanation);
    box.setWindowTitle("Kerf");
}

} // namespace

Notices::Notices(QMainWindow& window, QWidget& canvas, const Theme& theme)
    : m_window(window), m_theme(theme), m_hint(new ElidingLabel), m_note(new QLabel(&canvas))
{
    m_hint->setTextFormat(Qt::PlainText);
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_hint->setContentsMargins(6, 0, 6, 0);
    window.statusBar()->addWidget(m_hint, 1);
    window.statusBar()->setSizeGripEnabled(false);

    m_note->setObjectName("notice");
    m_note->setTextFormat(Qt::PlainText);
    m_note->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_note->hide();
    canvas.installEventFilter(this);
    m_noteTimer.setSingleShot(true);
    connect(&m_noteTimer, &QTimer::timeout, m_note, &QWidget::hide);
    connect(&theme, &Theme::changed, m_note, &QWidget::hide);
}

void Notices::setHint(const QString& text)
{
    m_hint->setText(text);
}

QString Notices::hint() const
{
    return m_hint->text();
}

void Notices::inform(const QString& text)
{
    showNote(text, m_theme.colors().accent, 3000);
}

void Notices::warn(const QString& text)
{
    showNote(text, m_theme.colors().warning, 7000);
}

QString Notices::current() const
{
    return m_note->isHidden() ? QString() : m_note->text();
}

void Notices::showNote(const QString& text, const QColor& tone, int milliseconds)
{
    constexpr int millisecondsPerLetter = 40;
    const Colors& colors = m_theme.colors();
    m_note->setStyleSheet(
        QString("background: %1; color: %2; border: 1px solid %3; border-radius: 8px; padding: 7px 10px")
            .arg(colors.plate.name(), colors.ink.name(), tone.name()));
    m_note->setText(text);
    placeNote();
    m_note->show();
    m_noteTimer.start(milliseconds + static_cast<int>(text.size()) * millisecondsPerLetter);
    QAccessibleEvent alert(m_note, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void Notices::placeNote()
{
    const QSize room = m_note->parentWidget()->size();
    m_note->setWordWrap(false);
    const int width = std::min({m_note->sizeHint().width() + 2, room.width() - 40, 720});
    m_note->setWordWrap(true);
    const int height = m_note->heightForWidth(width);
    m_note->setGeometry((room.width() - width) / 2, room.height() - height - 16, width, height);
}

bool Notices::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        placeNote();
    return false;
}

void Notices::report(const QString& headline, const QStringList& details)
{
    QMessageBox box(QMessageBox::Warning, {}, {}, QMessageBox::Ok, &m_window);
    fill(box, headline, details.mid(0, detailsInView).join('\n'));
    if (details.size() > detailsInView)
        box.setDetailedText(details.join('\n'));
    box.exec();
}

bool Notices::attempt(const QString& failureHeadline, const std::function<void()>& work)
{
    try {
        work();
        return true;
    } catch (const Error& error) {
        report(failureHeadline, {translated(error.message())});
    } catch (const Cancelled&) {
        inform(tr("Cancelled."));
    }
    return false;
}

int Notices::ask(const QString& question, const QString& explanation, const QStringList& answers, int byDefault)
{
    QMessageBox box(QMessageBox::Question, {}, {}, QMessageBox::NoButton, &m_window);
    fill(box, question, explanation);
    QList<QPushButton*> buttons;
    for (const QString& answer : answers)
        buttons.append(box.addButton(answer, QMessageBox::ActionRole));
    box.setDefaultButton(buttons.at(byDefault));
    box.setEscapeButton(buttons.last());
    box.exec();
    const auto chosen = buttons.indexOf(box.clickedButton());
    return static_cast<int>(chosen < 0 ? buttons.size() - 1 : chosen);
}

} // namespace kerf
