#include "play_tool.h"

#include "canvas/marks.h"
#include "player.h"
#include "shell.h"
#include "stress_painter.h"

#include <QKeyEvent>
#include <QPainter>

namespace kerf {
namespace {

// A ball covers the length of the drag in this time.
constexpr double secondsToPointer = 0.25;
// Box2D moves nothing faster than 2 m a step.
constexpr double fastestThrow = 120;
constexpr int flashMilliseconds = 350;
constexpr double fullPace = 0.85;

void drawDisc(QPainter& painter, const View& view, const Circle& circle)
{
    painter.drawEllipse(view.toScreen(circle.center), circle.radius * view.scale, circle.radius * view.scale);
}

} // namespace

PlayTool::PlayTool(Context& context, Player& player, const PlayButtons& buttons)
    : Tool(context), m_player(player), m_buttons(buttons)
{
    setParent(&context.owner);
    m_flashFade.setStartValue(1.0);
    m_flashFade.setEndValue(0.0);
    m_flashFade.setDuration(flashMilliseconds);
    connect(&m_flashFade, &QVariantAnimation::valueChanged, this, &PlayTool::updateOverlay);
    connect(&player, &Player::frameChanged, this, &PlayTool::updateOverlay);
    connect(&player, &Player::stateChanged, this, &PlayTool::followPlayer);
    connect(&player, &Player::restarted, this, [this] {
        m_pressedAt.reset();
        m_framePainter.emplace(this->context().images, m_player.layout());
    });
}

QWidget* PlayTool::createOptions()
{
    m_options = new PlayOptions(context(), m_player, m_buttons);
    connect(m_options, &PlayOptions::changed, this, [this] {
        cancel();
        present();
    });
    return m_options;
}

void PlayTool::followPlayer()
{
    const bool plays = m_player.state() != Player::State::Stopped;
    if (plays && !m_lock) {
        context().tools.takeOver(*this, tr("Play Test"));
        context().canvas.setLevelVisible(false);
        m_lock.emplace(context(), "timeline");
    } else if (!plays && m_lock) {
        m_lock.reset();
        m_framePainter.reset();
        context().canvas.setLevelVisible(true);
        context().tools.release();
    }
    if (plays)
        present();
}

void PlayTool::present()
{
    const PlayMode mode = m_options->mode();
    const std::array hints{tr("Drag a body to move it."), tr("Drag a line through bodies to slice them."),
                           tr("Drag the way the ball should fly; further is faster."), tr("Click to set off a blast."),
                           tr("Click or drag to dig.")};
    setHint(tr("%1 D drags, K slices, B throws, X blasts, G digs. Esc stops.").arg(hints[static_cast<int>(mode)]));
    setCursor(mode != PlayMode::Drag ? Qt::CrossCursor : m_pressedAt ? Qt::ClosedHandCursor : Qt::OpenHandCursor);
    updateOverlay();
}

void PlayTool::cancel()
{
    if (std::exchange(m_pressedAt, std::nullopt))
        m_player.act(&Sandbox::letGo);
}

void PlayTool::pointerPressed(const PointerEvent& event)
{
    cancel();
    m_pointer = event.world;
    if (event.button == Qt::LeftButton && m_options->mode() == PlayMode::Blast) {
        const Explosion blast = m_options->blastAt(event.world);
        m_player.act([blast](Sandbox& sandbox) { sandbox.blast(blast); });
        m_flash = Circle{blast.center, blast.radius};
        m_flashFade.stop();
        m_flashFade.start();
    } else if (event.button == Qt::LeftButton) {
        m_pressedAt = event.world;
        if (m_options->mode() == PlayMode::Drag)
            m_player.act([event](Sandbox& sandbox) { sandbox.grab(event.world, event.reach); });
        if (m_options->mode() == PlayMode::Dig)
            m_player.act(
                [crater = Circle{event.world, m_options->digRadius()}](Sandbox& sandbox) { sandbox.dig(crater); });
    }
    present();
}

void PlayTool::pointerMoved(const PointerEvent& event)
{
    m_pointer = event.world;
    if (m_pressedAt && m_options->mode() == PlayMode::Drag)
        m_player.act([to = event.world](Sandbox& sandbox) { sandbox.dragTo(to); });
    if (m_pressedAt && m_options->mode() == PlayMode::Dig)
        digToward(event.world);
    updateOverlay();
}

// The craters overlap, so that a quick drag leaves a tunnel too. `m_pressedAt` is the center of the last one.
void PlayTool::digToward(Vec2 point)
{
    constexpr int mostCraters = 64;
    const double radius = m_options->digRadius();
    const double spacing = std::max(radius / 2, distance(*m_pressedAt, point) / mostCraters);
    while (distance(*m_pressedAt, point) >= spacing) {
        m_pressedAt = lerp(*m_pressedAt, point, spacing / distance(*m_pressedAt, point));
        m_player.act([crater = Circle{*m_pressedAt, radius}](Sandbox& sandbox) { sandbox.dig(crater); });
    }
}

void PlayTool::pointerReleased(const PointerEvent& event)
{
    if (!m_pressedAt || event.button != Qt::LeftButton)
        return;
    m_pointer = event.world;
    const Segment line{*m_pressedAt, event.world};
    if (m_options->mode() == PlayMode::Slice) {
        m_player.act([line](Sandbox& sandbox) { sandbox.slice(line); });
        m_flash = line;
        m_flashFade.stop();
        m_flashFade.start();
    } else if (m_options->mode() == PlayMode::Ball) {
        m_player.act([ball = m_options->ball(), from = line.from, velocity = throwVelocity()](Sandbox& sandbox) {
            sandbox.throwBall(ball, from, velocity);
        });
    }
    cancel();
    present();
}

void PlayTool::pointerLeft()
{
    m_pointer.reset();
    updateOverlay();
}

bool PlayTool::keyPressed(const QKeyEvent& event)
{
    if (const std::optional<PlayMode> mode = PlayOptions::modeFor(event)) {
        if (*mode != m_options->mode())
            m_options->setMode(*mode);
    } else if (event.key() != Qt::Key_Escape) {
        return false;
    } else if (m_pressedAt) {
        cancel();
        present();
    } else {
        m_player.stop();
    }
    return true;
}

bool PlayTool::claimsKey(const QKeyEvent& event) const
{
    return PlayOptions::modeFor(event).has_value();
}

Vec2 PlayTool::throwVelocity() const
{
    const Vec2 velocity = (*m_pointer - m_pressedAt.value_or(*m_pointer)) / secondsToPointer;
    return velocity * (fastestThrow / std::max(length(velocity), fastestThrow));
}

void PlayTool::paintOverlay(QPainter& painter, const View& view)
{
    if (!m_framePainter)
        return;
    const Colors& colors = context().theme.colors();
    const PlayFrame frame = m_player.shownFrame();
    m_framePainter->paint(painter, view, colors, frame);
    if (m_player.showsStress()) {
        StressPainter stressPainter(painter, view, colors, m_pressedAt ? std::nullopt : m_pointer);
        for (const PlayFrame::Entry& body : frame.bodies) {
            if (body.stress && body.scale == 1)
                stressPainter.paintBody(*body.stress, body.pose);
        }
        stressPainter.finish();
    }
    if (m_flashFade.state() == QAbstractAnimation::Running)
        paintFlash(painter, view);
    if (m_pointer)
        paintGesture(painter, view);
    paintStatus(painter, view);
    // The frame says that this is not the level being edited.
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(QPen(colors.accent, 4));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(view.rect());
}

void PlayTool::paintGesture(QPainter& painter, const View& view) const
{
    const Colors& colors = context().theme.colors();
    const PlayMode mode = m_options->mode();
    painter.setPen(QPen(colors.accent, 1.5));
    painter.setBrush(withAlpha(colors.accent, 0.08));
    if (mode == PlayMode::Ball) {
        paintThrow(painter, view);
    } else if (mode == PlayMode::Blast || mode == PlayMode::Dig) {
        painter.setPen(QPen(colors.accent, 1, Qt::DashLine));
        drawDisc(painter, view,
                 {*m_pointer, mode == PlayMode::Dig ? m_options->digRadius() : m_options->blastAt({}).radius});
    } else if (const auto from = mode == PlayMode::Drag ? m_player.frame().grip : m_pressedAt; from && m_pressedAt) {
        painter.drawLine(view.toScreen(*from), view.toScreen(*m_pointer));
        drawHandle(painter, view.toScreen(*from), colors, true);
    }
}

void PlayTool::paintThrow(QPainter& painter, const View& view) const
{
    const Colors& colors = context().theme.colors();
    const Ball ball = m_options->ball();
    const Vec2 from = m_pressedAt.value_or(*m_pointer);
    drawDisc(painter, view, {from, ball.radius});
    if (!m_pressedAt)
        return;
    const Vec2 velocity = throwVelocity();
    constexpr int dots = 30;
    painter.setPen(Qt::NoPen);
    for (int dot = 1; dot <= dots; ++dot) {
        const double time = dot * 2 * Sandbox::secondsPerStep;
        const Vec2 fall = m_player.layout().gravity * (time * (time + Sandbox::secondsPerStep) / 2);
        painter.setBrush(withAlpha(colors.accent, 1 - 0.9 * dot / dots));
        painter.drawEllipse(view.toScreen(from + velocity * time + fall), 2.5, 2.5);
    }
}

void PlayTool::paintFlash(QPainter& painter, const View& view) const
{
    const double left = m_flashFade.currentValue().toDouble();
    const QColor& accent = context().theme.colors().accent;
    painter.setPen(QPen(withAlpha(accent, left), 2));
    painter.setBrush(withAlpha(accent, 0.3 * left));
    if (const auto* line = std::get_if<Segment>(&m_flash))
        painter.drawLine(view.toScreen(line->from), view.toScreen(line->to));
    if (const auto* blast = std::get_if<Circle>(&m_flash))
        drawDisc(painter, view, {blast->center, blast->radius * (1 - left * left * left)});
}

void PlayTool::paintStatus(QPainter& painter, const View& view) const
{
    const Colors& colors = context().theme.colors();
    // Without a pen, text has no bounds.
    painter.setPen(colors.ink);
    if (m_pressedAt && m_pointer && m_options->mode() == PlayMode::Ball) {
        const double speed = length(throwVelocity());
        const double energy = m_options->ball().mass * speed * speed / 2;
        drawCaption(painter, view, tr("%L1 m/s, %L2 J").arg(speed, 0, 'f', 1).arg(energy, 0, 'f', 0), colors.accent,
                    colors);
    } else if (m_player.state() == Player::State::Paused) {
        drawCaption(painter, view, tr("Paused at %L1 s").arg(m_player.frame().time, 0, 'f', 2), colors.accent, colors);
    } else if (m_player.pace() < fullPace) {
        const int percent = qMax(1, qRound(m_player.pace() * m_player.speed() * 100));
        drawCaption(painter, view, tr("This computer keeps up with %1% speed").arg(percent), colors.warning, colors);
    }
}

} // namespace kerf
