#include "pieces_tool.h"

#include "canvas/long_strokes.h"
#include "canvas/marks.h"
#include "piece_selection.h"
#include "shell.h"
#include "step_edits.h"
#include "tools/editing.h"

#include <QKeyEvent>
#include <QMenu>
#include <QRadioButton>
#include <QToolButton>

namespace kerf {
namespace {

const PieceCommand* commandFor(const std::vector<PieceCommand>& commands, const QKeyEvent& event, PickKind kind)
{
    const int key = event.key() == Qt::Key_Backspace ? Qt::Key_Delete : event.key();
    const auto found = std::ranges::find(commands, key, &PieceCommand::key);
    const bool isBare = !(event.modifiers() & (Qt::ControlModifier | Qt::ShiftModifier | Qt::MetaModifier));
    return key != 0 && isBare && found != commands.end() && found->kind == kind ? &*found : nullptr;
}

} // namespace

PiecesTool::PiecesTool(Context& context, PieceSelection& selection, std::vector<PieceCommand> commands)
    : Tool(context), m_selection(selection), m_commands(std::move(commands))
{
    connect(&m_replay, &BackgroundJob::failed, this, &PiecesTool::setHint);
    connect(&selection, &PieceSelection::changed, this, [this] {
        if (isActive())
            refresh();
    });
}

QWidget* PiecesTool::createOptions()
{
    QList<QWidget*> controls;
    for (const PickKind kind : {PickKind::Pieces, PickKind::Bonds}) {
        auto* choice = new QRadioButton(kind == PickKind::Pieces ? tr("Pick pieces") : tr("Pick bonds"));
        choice->setObjectName(kind == PickKind::Pieces ? "pieces.pickPieces" : "pieces.pickBonds");
        choice->setFocusPolicy(Qt::TabFocus);
        choice->setChecked(kind == m_selection.kind());
        connect(choice, &QRadioButton::toggled, this, [this, kind](bool isOn) {
            if (isOn)
                m_selection.setKind(kind);
        });
        controls.append(choice);
    }
    controls.append(nullptr);
    for (const PieceCommand& command : m_commands) {
        auto* button = new QToolButton;
        button->setDefaultAction(command.action);
        button->setToolButtonStyle(Qt::ToolButtonTextOnly);
        button->setHidden(command.kind != m_selection.kind());
        connect(&m_selection, &PieceSelection::changed, button,
                [this, button, kind = command.kind] { button->setHidden(kind != m_selection.kind()); });
        controls.append(button);
    }
    return optionsRow(controls);
}

void PiecesTool::cancel()
{
    if (std::exchange(m_state, State::Idle) == State::DraggingHandle) {
        m_replay.cancel();
        context().document.cancelGesture();
    }
    m_hoveredItem.reset();
    m_hotHandle.reset();
}

void PiecesTool::refresh()
{
    const auto& body = m_selection.body();
    const Step* step = m_selection.step();
    m_hoveredItem.reset();
    // Undo, for one, ends the gesture in the middle of a drag.
    if (m_state == State::DraggingHandle && !(step && context().document.isInGesture()))
        cancel();
    if (m_state != State::DraggingHandle) {
        const bool hasHandles = step && m_selection.explosion() == 0 && m_selection.picked().empty();
        m_handles = hasHandles ? StepHandles(step->action, body->pose, patternShape(*body, {})) : StepHandles();
        // The handle under a held button may have gone with its step.
        m_hotHandle = m_state == State::Pressed ? m_handles.handleAt(m_press) : std::nullopt;
    }
    const size_t count = m_selection.picked().size();
    if (!body)
        setHint(tr("Click a breakable body."));
    else if (count == 0)
        setHint(tr("Click or drag a box to pick; Shift adds. Drag a handle to change the current step."));
    else if (m_selection.kind() == PickKind::Pieces)
        setHint(tr("Pieces picked: %1. M merges, A anchors, Delete removes, B shatters further.").arg(count));
    else
        setHint(tr("Bonds picked: %1. [ weakens, ] strengthens, U makes unbreakable.").arg(count));
    updateOverlay();
}

std::optional<int> PiecesTool::itemAt(const PointerEvent& event) const
{
    const auto& body = m_selection.body();
    if (!body)
        return std::nullopt;
    const Vec2 point = body->pose.toLocal(event.world);
    std::optional<int> found;
    if (m_selection.kind() == PickKind::Bonds) {
        double reach = 2 * event.reach;
        for (int i = 0; i < std::ssize(m_selection.bonds()); ++i) {
            if (const double gap = distance(m_selection.placeOf(m_selection.bonds()[i]), point); gap < reach) {
                reach = gap;
                found = i;
            }
        }
        return found;
    }
    for (int i = 0; i < std::ssize(body->breakable->pieces); ++i) {
        if (contains(body->breakable->pieces[i].polygon, point - m_selection.shiftOf(i)))
            found = i;
    }
    return found;
}

void PiecesTool::pointerPressed(const PointerEvent& event)
{
    if (m_state != State::Idle)
        return;
    if (event.button == Qt::RightButton) {
        showMenu(event);
    } else if (event.button == Qt::LeftButton) {
        m_press = event;
        m_pickedAtPress = m_selection.picked();
        m_hotHandle = m_handles.handleAt(event);
        m_state = State::Pressed;
    }
}

void PiecesTool::pointerMoved(const PointerEvent& event)
{
    m_pointer = event.world;
    if (m_state == State::Pressed && QLineF(m_press.screen, event.screen).length() >= dragThreshold) {
        if (m_hotHandle)
            context().document.beginGesture(tr("Change Step"));
        m_state = m_hotHandle ? State::DraggingHandle : State::Boxing;
    }
    if (m_state == State::DraggingHandle) {
        dragHandle(event);
    } else if (m_state == State::Boxing) {
        pickInBox(event);
    } else if (m_state == State::Idle) {
        const auto before = std::pair(m_hotHandle, m_hoveredItem);
        m_hotHandle = m_handles.handleAt(event);
        m_hoveredItem = m_hotHandle ? std::nullopt : itemAt(event);
        setCursor(m_hotHandle ? Qt::SizeAllCursor : Qt::ArrowCursor);
        if (before == std::pair(m_hotHandle, m_hoveredItem))
            return;
    }
    updateOverlay();
}

void PiecesTool::pointerReleased(const PointerEvent& event)
{
    if (event.button != Qt::LeftButton)
        return;
    const State state = std::exchange(m_state, State::Idle);
    if (state == State::Pressed)
        click(event);
    else if (state == State::DraggingHandle)
        dropHandle();
}

void PiecesTool::pointerLeft()
{
    m_hoveredItem.reset();
    updateOverlay();
}

void PiecesTool::click(const PointerEvent& event)
{
    Document& document = context().document;
    if (!itemAt(event) && !event.modifiers.testAnyFlags(addingModifiers)) {
        const Level& level = document.level();
        const std::vector<Id> hit = context().scene.objectsAt(event.world, event.reach);
        const auto breakable = std::ranges::find_if(hit, [&](const Id& id) {
            const auto body = level.bodies.find(id);
            return body && body->breakable;
        });
        if (breakable != hit.end())
            document.select({*breakable});
        else if (!hit.empty() && level.instances.find(hit.front()))
            context().notices.inform(tr("The pieces of an instance belong to its source. Open that, or unlink it."));
        else if (!hit.empty() && level.bodies.find(hit.front()))
            context().notices.inform(tr("This body has no pieces yet. Shatter it first."));
    }
    std::set<int> picked = event.modifiers.testAnyFlags(addingModifiers) ? m_selection.picked() : std::set<int>();
    if (const std::optional<int> item = itemAt(event); item && picked.erase(*item) == 0)
        picked.insert(*item);
    m_selection.pick(std::move(picked));
}

void PiecesTool::pickInBox(const PointerEvent& event)
{
    const auto& body = m_selection.body();
    if (!body)
        return;
    const Box box = bounds(Segment{m_press.world, event.world});
    const bool picksBonds = m_selection.kind() == PickKind::Bonds;
    const int count = m_selection.count();
    std::set<int> picked = m_press.modifiers.testAnyFlags(addingModifiers) ? m_pickedAtPress : std::set<int>();
    std::erase_if(picked, [&](int item) { return item >= count; });
    for (int i = 0; i < count; ++i) {
        const Vec2 place = picksBonds ? m_selection.placeOf(m_selection.bonds()[i])
                                      : m_selection.centers()[i] + m_selection.shiftOf(i);
        if (box.contains(body->pose.toWorld(place)))
            picked.insert(i);
    }
    m_selection.pick(std::move(picked));
}

void PiecesTool::dragHandle(const PointerEvent& event)
{
    if (!context().document.isInGesture() || !m_hotHandle) {
        cancel();
        refresh();
        return;
    }
    m_handles.drag(*m_hotHandle, event, context());
    const auto replay = [start = m_selection.body(), id = m_selection.step()->id,
                         action = m_handles.action()](const Progress& progress) {
        auto body = std::make_shared<Body>(*start);
        std::ranges::find(body->breakable->steps, id, &Step::id)->action = action;
        replaySteps(*body, progress);
        return std::shared_ptr<const Body>(body);
    };
    m_replay.start(replay, [this](const std::shared_ptr<const Body>& body) {
        context().document.updateGesture([&](Level& level) { level.bodies.put(body); });
    });
}

// The preview may lag behind the pointer, so the edit is made anew.
void PiecesTool::dropHandle()
{
    m_replay.cancel();
    if (context().document.isInGesture()) {
        Step step = *m_selection.step();
        step.action = m_handles.action();
        editStep(context(), Id(m_selection.body()->id), step, tr("Change Step"));
    }
    refresh();
}

void PiecesTool::showMenu(const PointerEvent& event)
{
    if (const std::optional<int> item = itemAt(event); item && !m_selection.picked().contains(*item))
        m_selection.pick({*item});
    if (m_selection.picked().empty())
        return;
    auto* menu = new QMenu(&context().canvas);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const PieceCommand& command : m_commands) {
        if (command.kind == m_selection.kind())
            menu->addAction(command.action);
    }
    menu->popup(context().canvas.viewport()->mapToGlobal(event.screen.toPoint()));
}

bool PiecesTool::claimsKey(const QKeyEvent& event) const
{
    // Also with nothing picked: Delete must not take the whole body.
    return m_selection.body() && (isDeleteKey(event) || event.matches(QKeySequence::SelectAll) ||
                                  (!m_selection.picked().empty() && commandFor(m_commands, event, m_selection.kind())));
}

bool PiecesTool::keyPressed(const QKeyEvent& event)
{
    if (event.key() == Qt::Key_Escape && (m_state != State::Idle || !m_selection.picked().empty())) {
        cancel();
        m_selection.pick({});
        refresh();
        return true;
    }
    if (!claimsKey(event) || m_state != State::Idle)
        return false;
    if (const PieceCommand* command = commandFor(m_commands, event, m_selection.kind())) {
        command->action->trigger();
    } else if (event.matches(QKeySequence::SelectAll)) {
        std::set<int> all;
        for (int item = 0; item < m_selection.count(); ++item)
            all.insert(all.end(), item);
        m_selection.pick(std::move(all));
    }
    return true;
}

void PiecesTool::paintItem(QPainter& painter, const View& view, int item, bool isPicked) const
{
    const Body& body = *m_selection.body();
    const QColor accent = context().theme.colors().accent;
    const QColor tint = mixed(accent, Qt::white, 0.55);
    const QTransform toScreen = view.transform(body.pose);
    painter.setPen(QPen(accent, isPicked ? 2 : 1, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
    if (m_selection.kind() == PickKind::Bonds) {
        painter.setBrush(withAlpha(tint, 0.25));
        painter.drawEllipse(toScreen.map(toPoint(m_selection.placeOf(m_selection.bonds()[item]))), 13, 13);
    } else {
        painter.setBrush(withAlpha(tint, isPicked ? 0.65 : 0.25));
        const QPainterPath piece =
            toScreen.map(toPath(translated(body.breakable->pieces[item].polygon, m_selection.shiftOf(item))));
        const LongStrokes guard(painter, piece.controlPointRect());
        painter.drawPath(piece);
    }
}

void PiecesTool::paintOverlay(QPainter& painter, const View& view)
{
    const Colors& colors = context().theme.colors();
    for (const int item : m_selection.picked())
        paintItem(painter, view, item, true);
    if (m_hoveredItem)
        paintItem(painter, view, *m_hoveredItem, false);
    m_handles.paint(painter, view, colors, m_hotHandle);
    if (m_state == State::Boxing)
        drawSelectionBox(painter, view.toScreen(m_press.world), view.toScreen(m_pointer), colors);
}

} // namespace kerf
