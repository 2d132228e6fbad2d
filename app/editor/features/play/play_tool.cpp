#include "play_tool.h"

#include "break_effects.h"
#include "canvas/long_strokes.h"
#include "canvas/marks.h"
#include "player.h"
#include "shell.h"
#include "stress_painter.h"
#include "tools/editing.h"

#include <kerf/geometry/circle.h>
#include <kerf/level/edit/transform.h>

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

// The topmost, or null.
const PlayFrame::Entry* bodyAt(const PlayFrame& frame, Vec2 point)
{
    const auto isAtPoint = [&](const PlayFrame::Entry& body) {
        const Vec2 local = body.pose.toLocal(point);
        const auto inArea = [&](const BodyLook::Area& part) {
            return !part.surface.sensor && contains(part.polygon, local);
        };
        const auto inCircle = [&](const Circle& circle) { return distance(circle.center, local) <= circle.radius; };
        return std::ranges::any_of(body.look->areas, inArea) || std::ranges::any_of(body.look->circles, inCircle);
    };
    const auto found = std::find_if(frame.bodies.rbegin(), frame.bodies.rend(), isAtPoint);
    return found == frame.bodies.rend() ? nullptr : &*found;
}

} // namespace

PlayTool::PlayTool(Context& context, Player& player, const QAction& gameView, const QList<QAction*>& history)
    : Tool(context), m_player(player), m_gameView(gameView), m_history(history)
{
    setParent(&context.owner);
    setObjectName("play");
    context.window.installEventFilter(this);
    m_flashFade.setStartValue(1.0);
    m_flashFade.setEndValue(0.0);
    m_flashFade.setDuration(flashMilliseconds);
    connect(&m_flashFade, &QVariantAnimation::valueChanged, this, &PlayTool::updateOverlay);
    connect(&player, &Player::frameChanged, this, &PlayTool::updateOverlay);
    connect(&player, &Player::stateChanged, this, &PlayTool::followPlayer);
    connect(&player, &Player::layoutChanged, this, &PlayTool::followLayout);
    connect(&context.document, &Document::selectionChanged, this, &PlayTool::updateOverlay);
}

// An Escape that a panel had no use for comes up to the window.
bool PlayTool::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (!m_lock || event->type() != QEvent::KeyPress || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape)
        return false;
    m_player.stop();
    return true;
}

QWidget* PlayTool::createOptions()
{
    m_options = new PlayOptions(context(), m_player);
    connect(m_options, &PlayOptions::changed, this, [this] {
        cancel();
        present();
    });
    return m_options;
}

void PlayTool::followLayout()
{
    const Layout& layout = m_player.layout();
    m_framePainter.emplace(context().images, layout, context().document.level());
    if (!m_player.isDropTest() || layout.bodies.empty())
        return;
    const Vec2 floor = layout.bodies.back().pose.position;
    Box stage = Box{floor, floor}.grown(1);
    std::for_each(layout.bodies.begin(), layout.bodies.end() - 1,
                  [&](const LayoutBody& body) { stage.add(worldBounds(body)); });
    m_viewBeforeDrop = m_viewBeforeDrop.value_or(context().canvas.view());
    context().canvas.fit(stage.grown(0.5));
}

void PlayTool::followPlayer()
{
    const bool plays = m_player.state() != Player::State::Stopped;
    if (plays && !m_lock) {
        context().tools.takeOver(*this, tr("Play Test"));
        context().canvas.setLevelVisible(false);
        m_lock.emplace(context(), m_history);
    } else if (!plays && m_lock) {
        m_lock.reset();
        m_framePainter.reset();
        if (const std::optional<View> before = std::exchange(m_viewBeforeDrop, {}))
            QTimer::singleShot(0, this, [this, before] { context().canvas.setView(before->center, before->scale); });
        context().canvas.setLevelVisible(true);
        context().tools.release();
    }
    if (plays)
        present();
}

void PlayTool::present()
{
    const PlayMode mode = m_options->mode();
    const std::array hints{tr("Drag a body to move it."),
                           tr("Drag a line through bodies to slice them."),
                           tr("Drag the way a ball should fly, or drag from a body to launch it."),
                           tr("Click to set off a blast."),
                           tr("Click or drag to dig."),
                           tr("Click a body to tune it, or drag it to move where it starts.")};
    setHint(tr("%1 D drags, K slices, B throws, X blasts, G digs, S selects. Esc stops.")
                .arg(hints[static_cast<int>(mode)]));
    if (mode == PlayMode::Drag)
        setCursor(m_pressedAt ? Qt::ClosedHandCursor : Qt::OpenHandCursor);
    else
        setCursor(mode == PlayMode::Select ? Qt::ArrowCursor : Qt::CrossCursor);
    updateOverlay();
}

void PlayTool::cancel()
{
    m_pressedAt.reset();
    if (std::exchange(m_isGripping, false))
        m_player.act(ReleaseAction());
}

void PlayTool::pointerPressed(const PointerEvent& event)
{
    cancel();
    const Vec2 at = roundedForZoom(context(), event.world);
    m_pointer = at;
    if (event.button == Qt::LeftButton && m_options->mode() == PlayMode::Blast) {
        const Explosion blast = m_options->blastAt(at);
        m_player.act(BlastAction{blast});
        m_flash = Circle{blast.center, blast.radius};
        m_flashFade.stop();
        m_flashFade.start();
    } else if (event.button == Qt::LeftButton) {
        m_pressedAt = at;
        const PlayFrame::Entry* body = bodyAt(m_player.frame(), event.world);
        const bool isOnLoose = body && body->look->type == BodyType::Dynamic;
        m_launched = isOnLoose && m_options->mode() == PlayMode::Ball ? body->look->source : std::string();
        if (!m_launched.empty())
            m_pressedAt = body->pose.toWorld(body->look->center);
        // A click beside all bodies is not worth the actions that it would record over.
        m_isGripping = m_options->mode() == PlayMode::Drag && (isOnLoose || m_player.moment() >= m_player.lastStep());
        if (m_isGripping)
            m_player.act(GrabAction{at, event.reach});
        if (m_options->mode() == PlayMode::Dig)
            m_player.act(CarveAction{Circle{at, m_options->digRadius()}});
        if (m_options->mode() == PlayMode::Select)
            select(event);
    }
    present();
}

void PlayTool::pointerMoved(const PointerEvent& event)
{
    m_pointer = roundedForZoom(context(), event.world);
    if (m_isGripping)
        m_player.act(DragAction{*m_pointer});
    if (m_pressedAt && m_options->mode() == PlayMode::Dig)
        digToward(event.world);
    updateOverlay();
}

void PlayTool::select(const PointerEvent& event)
{
    Document& document = context().document;
    const PlayFrame::Entry* body = bodyAt(m_player.frame(), event.world);
    const Id id = body ? objectOf(document.level(), body->look->source) : Id();
    const bool isObject = findObject(document.level(), id) != nullptr;
    std::vector<Id> selection =
        (event.modifiers & addingModifiers) || document.isSelected(id) ? document.selection() : std::vector<Id>();
    if (isObject && !document.isSelected(id))
        selection.push_back(id);
    else if (event.modifiers & addingModifiers)
        std::erase(selection, id);
    document.select(std::move(selection));
    if (!document.isSelected(id))
        m_pressedAt.reset();
}

void PlayTool::moveSelection(Vec2 offset)
{
    const std::vector<Id> objects = editableSelection(context());
    context().document.edit(tr("Move"),
                            [&](Level& level) { transformObjects(level, objects, Transform::move(offset)); });
}

// The craters overlap, so that a quick drag leaves a tunnel too. `m_pressedAt` is the center of the last one.
void PlayTool::digToward(Vec2 point)
{
    constexpr int mostCraters = 64;
    const double radius = m_options->digRadius();
    const double spacing = std::max(radius / 2, distance(*m_pressedAt, point) / mostCraters);
    while (distance(*m_pressedAt, point) >= spacing) {
        m_pressedAt = lerp(*m_pressedAt, point, spacing / distance(*m_pressedAt, point));
        m_player.act(CarveAction{Circle{roundedForZoom(context(), *m_pressedAt), radius}});
    }
}

void PlayTool::pointerReleased(const PointerEvent& event)
{
    if (!m_pressedAt || event.button != Qt::LeftButton)
        return;
    m_pointer = roundedForZoom(context(), event.world);
    const Segment line{*m_pressedAt, *m_pointer};
    const bool isDrag = distance(line.from, line.to) * context().canvas.view().scale >= dragThreshold;
    if (m_options->mode() == PlayMode::Slice && isDrag) {
        m_player.act(SliceAction{{}, line});
        m_flash = line;
        m_flashFade.stop();
        m_flashFade.start();
    } else if (m_options->mode() == PlayMode::Ball && !m_launched.empty()) {
        m_player.act(LaunchAction{m_launched, throwVelocity()});
    } else if (m_options->mode() == PlayMode::Ball) {
        m_player.act(ThrowAction{line.from, throwVelocity(), m_options->ball().radius, m_options->ball().mass});
    } else if (m_options->mode() == PlayMode::Select && isDrag) {
        moveSelection(roundedForZoom(context(), line.to - line.from));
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
    const Vec2 capped = velocity * (fastestThrow / std::max(length(velocity), fastestThrow));
    return Vec2{std::round(capped.x * 100), std::round(capped.y * 100)} / 100;
}

void PlayTool::paintOverlay(QPainter& painter, const View& view)
{
    if (!m_framePainter)
        return;
    const Colors& colors = context().theme.colors();
    const PlayFrame frame = m_player.shownFrame();
    const bool isGameView = m_gameView.isChecked();
    if (isGameView)
        painter.fillRect(view.rect(), colors.background);
    const Document& document = context().document;
    const auto isSelected = [&](const BodyLook& look) {
        return !isGameView && !document.selection().empty() &&
               document.isSelected(objectOf(document.level(), look.source));
    };
    m_framePainter->paint(
        painter, view, colors, frame,
        {isGameView, m_options->mode() == PlayMode::Select ? isSelected : std::function<bool(const BodyLook&)>()});
    paintDust(painter, view, colors, m_player.breaks(), frame.time);
    if (m_options->mode() == PlayMode::Select && !isGameView)
        paintStartOfSelection(painter, view);
    if (m_player.showsStress() && !isGameView) {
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
    if (isGameView)
        return;
    // The frame says that this is not the level being edited.
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(QPen(colors.accent, 4));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(view.rect());
}

void PlayTool::paintStartOfSelection(QPainter& painter, const View& view) const
{
    const Document& document = context().document;
    const Vec2 offset = m_pressedAt && m_pointer ? *m_pointer - *m_pressedAt : Vec2();
    for (const LayoutBody& body : m_player.layout().bodies) {
        if (!document.isSelected(objectOf(document.level(), body.id)))
            continue;
        QPainterPath outline;
        for (const LayoutPiece& piece : body.intact.empty() ? body.pieces : body.intact)
            outline.addPath(toPath(piece.polygon));
        for (const Circle& circle : body.circles)
            outline.addEllipse(toPoint(circle.center), circle.radius, circle.radius);
        outline = view.transform({body.pose.position + offset, body.pose.angle}).map(outline);
        const LongStrokes guard(painter, outline.controlPointRect().width() + outline.controlPointRect().height());
        painter.strokePath(outline, QPen(withAlpha(context().theme.colors().accent, 0.6), 1));
    }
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
    } else if (const auto from = mode == PlayMode::Drag ? m_player.frame().grip : m_pressedAt;
               from && m_pressedAt && mode != PlayMode::Select) {
        painter.drawLine(view.toScreen(*from), view.toScreen(*m_pointer));
        drawHandle(painter, view.toScreen(*from), colors, true);
    }
}

void PlayTool::paintThrow(QPainter& painter, const View& view) const
{
    const Colors& colors = context().theme.colors();
    const Vec2 from = m_pressedAt.value_or(*m_pointer);
    if (!m_pressedAt || m_launched.empty())
        drawDisc(painter, view, {from, m_options->ball().radius});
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
        const std::optional<size_t> body = m_launched.empty() ? std::nullopt : findBody(m_player.layout(), m_launched);
        const double energy =
            (body ? m_player.layout().bodies[*body].mass.mass : m_options->ball().mass) * speed * speed / 2;
        drawCaption(painter, view, tr("%L1 m/s, %L2 J").arg(speed, 0, 'f', 1).arg(energy, 0, 'f', 0), colors.accent,
                    colors);
    } else if (m_player.isCatchingUp()) {
        drawCaption(painter, view, tr("Running again to this moment…"), colors.accent, colors);
    } else if (m_player.explained()) {
        paintExplanation(painter, view, colors, *m_player.explained());
    } else if (m_gameView.isChecked()) {
        return;
    } else if (m_player.state() == Player::State::Paused) {
        drawCaption(painter, view, tr("Paused at %L1 s").arg(m_player.frame().time, 0, 'f', 2), colors.accent, colors);
    } else if (m_player.pace() < fullPace) {
        const int percent = qMax(1, qRound(m_player.pace() * m_player.speed() * 100));
        drawCaption(painter, view, tr("This computer keeps up with %1% speed").arg(percent), colors.warning, colors);
    }
}

} // namespace kerf
