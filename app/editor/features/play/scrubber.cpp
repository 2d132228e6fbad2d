#include "scrubber.h"

#include "controls/controls.h"
#include "player.h"
#include "theme/theme.h"

#include <kerf/formats/messages.h>

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace kerf {
namespace {

constexpr double endMargin = 8;
constexpr double markReach = 4;

} // namespace

Scrubber::Scrubber(Player& player, const Theme& theme) : m_player(player), m_theme(theme)
{
    setObjectName("play.scrubber");
    setAccessibleName(tr("Timeline"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setMinimumWidth(120);
    setFixedHeight(28);
    setCursor(Qt::PointingHandCursor);
    connect(&player, &Player::frameChanged, this, qOverload<>(&QWidget::update));
}

long long Scrubber::span() const
{
    constexpr long long stride = 5 * static_cast<long long>(Sandbox::usualStepsPerSecond);
    const std::vector<TimedAction>& actions = m_player.take().actions();
    const long long last =
        std::max({m_player.lastStep(), m_player.moment(), actions.empty() ? 0 : stepOf(actions.back())});
    return m_draggedSpan > 0 ? m_draggedSpan : std::max(last / stride + 1, 2LL) * stride;
}

double Scrubber::xOf(long long step) const
{
    return endMargin + (width() - 2 * endMargin) * static_cast<double>(step) / static_cast<double>(span());
}

double Scrubber::trackY() const
{
    return height() - 10.5;
}

const BreakNote* Scrubber::breakAt(QPointF point) const
{
    // Where marks crowd, the first step's is the one that set the others off.
    const BreakNote* greatest = nullptr;
    for (const BreakNote& note : m_player.breaks()) {
        if (point.y() < trackY() - 2 && !note.reason.isEmpty() && std::abs(xOf(note.step) - point.x()) <= markReach &&
            (!greatest || (note.step == greatest->step && note.brokenBonds > greatest->brokenBonds)))
            greatest = &note;
    }
    return greatest;
}

bool Scrubber::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto& help = static_cast<const QHelpEvent&>(*event);
    const BreakNote* note = breakAt(help.pos());
    QToolTip::showText(help.globalPos(),
                       plainTip(note ? translated(note->reason)
                                     : tr("Drag to go to any moment. Click a mark to see why something broke.")),
                       this);
    return true;
}

void Scrubber::paintEvent(QPaintEvent* /*event*/)
{
    const Colors& colors = m_theme.colors();
    const double y = trackY();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto drawTrack = [&](long long to, const QColor& color) {
        painter.setPen(QPen(color, 3, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QLineF(xOf(0), y, xOf(std::max(to, 0LL)), y));
    };
    drawTrack(span(), withAlpha(colors.faintInk, 0.2));
    drawTrack(m_player.lastStep(), withAlpha(colors.faintInk, 0.45));
    drawTrack(std::min(m_player.moment(), m_player.lastStep()), colors.accent);

    std::map<int, int> bondsAt;
    for (const BreakNote& note : m_player.breaks()) {
        if (!note.reason.isEmpty())
            bondsAt[qRound(xOf(note.step) / 3) * 3] += std::max(note.brokenBonds, 1);
    }
    for (const auto& [x, bonds] : bondsAt) {
        const double length = std::min(4 + 1.6 * std::log2(bonds), y - 5);
        painter.fillRect(QRectF(x - 1, y - 4 - length, 2, length), withAlpha(colors.ink, 0.7));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors.accent);
    for (const TimedAction& timed : m_player.take().actions()) {
        if (!std::holds_alternative<DragAction>(timed.action) && !std::holds_alternative<ReleaseAction>(timed.action))
            painter.drawEllipse(QPointF(xOf(stepOf(timed)), y + 7), 2, 2);
    }
    painter.setPen(QPen(colors.accent, 2));
    painter.setBrush(colors.plate);
    painter.drawEllipse(QPointF(xOf(m_player.moment()), y), 5, 5);
}

void Scrubber::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    m_draggedSpan = span();
    if (const BreakNote* note = breakAt(event->position()))
        m_player.explain(*note);
    else
        mouseMoveEvent(event);
}

void Scrubber::mouseMoveEvent(QMouseEvent* event)
{
    // A hand that trembles must not lose the break that it has just clicked.
    const bool staysOnMark = event->type() == QEvent::MouseMove && m_player.explained() &&
                             std::abs(xOf(m_player.moment()) - event->position().x()) <= 2 * markReach;
    const double share = std::clamp((event->position().x() - endMargin) / (width() - 2 * endMargin), 0.0, 1.0);
    if (m_draggedSpan > 0 && !staysOnMark)
        m_player.seek(std::llround(share * static_cast<double>(m_draggedSpan)));
}

void Scrubber::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_draggedSpan = 0;
    update();
}

} // namespace kerf
